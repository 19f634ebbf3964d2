import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { chromiumOptions } from '../../scripts/browser.js';
import { STRICT_CSP } from '../../scripts/serve.js';

const browser = await chromium.launch(chromiumOptions());
const servers = [];
after(() => Promise.all([browser.close(), ...servers.map((server) => server.close())]));

/** Serves a folder on loopback, under `mount`, and `html` at the root. Resolves to the origin. */
export async function serve({ folder, mount = '', html, headers = { 'Content-Security-Policy': STRICT_CSP } }) {
  const files = folder && sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (request.url === '/favicon.ico') return response.writeHead(204).end();
    if (html && request.url === '/') {
      return response.setHeader('Content-Type', 'text/html').end(`<!doctype html><html lang="en">${html}`);
    }
    if (!files || !request.url.startsWith(`${mount}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(mount.length);
    files(request, response);
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** Opens a page for `act`. Resolves to its errors, among them CSP violations, and the addresses that it fetched. */
export async function watch(address, act) {
  const page = await browser.newPage();
  const [errors, requests] = [[], []];
  page.setDefaultTimeout(60_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('request', (request) => requests.push(request.url()));
  try {
    await page.goto(address);
    await act(page);
  } catch (error) {
    throw new Error([error.message, ...errors].join('\n'), { cause: error });
  } finally {
    await page.close();
  }
  return { errors, requests };
}

/** Like `watch`, but any error fails the test. Resolves to the addresses fetched. */
export async function visit(address, act) {
  const { errors, requests } = await watch(address, act);
  assert.deepEqual(errors, []);
  return requests;
}

export const FAST_CHAT = `<agent-chat protocol="demo" options='{"speed":50}'></agent-chat>`;

export async function send(page, text) {
  await page.locator('agent-chat textarea').fill(text);
  await page.keyboard.press('Enter');
}

export const allowButton = (page) => page.getByRole('button', { name: 'Allow', exact: true });

export async function finishTour(page) {
  await allowButton(page).click();
  await page.locator('agent-markdown').getByText('all 3 tests pass').first().waitFor();
}

/** Plays the demo's tour, which loads an adapter, views and grammars on demand. */
export async function playTour(page) {
  await send(page, 'Fix the checkout total');
  await finishTour(page);
}
