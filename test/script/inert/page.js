import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { chromiumOptions } from '../../../scripts/browser.js';
import { explore } from './explore.js';

const script = sirv(resolve(process.env.AGENT_CHAT_DIST ?? join(import.meta.dirname, '../../../dist/cdn')));

/** Starts a mock on loopback, and gives its origin. */
export async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

// No Content Security Policy, which would hide a fault.
const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">
  <script type="module" src="/agent-chat.js"></script>`;
const portal = await listen((request, response) =>
  request.url === '/' ? response.setHeader('content-type', 'text/html').end(PAGE) : script(request, response),
);
const browser = await chromium.launch(chromiumOptions());
after(() => browser.close());

/** Runs in the page. The adapter has no `loadSession`, so the browser stores the conversation. */
async function mount(catalog) {
  await customElements.whenDefined('agent-console');
  const host = Object.assign(document.createElement('agent-console'), { id: 'chat' });
  const never = async () => void window.fault('An answer or a prompt was sent');
  host.style.height = '100vh';
  host.adapter = { send: never, answerApproval: never, answerQuestion: never };
  host.addEventListener('agent-error', ({ detail }) => detail.code === 'malformed' && window.fault(detail.message));
  document.body.append(host);
  window.controller = host.controller;
  await window.controller.refresh();
  window.controller.dispatch(catalog);
}

/** A tab with an empty page, tall enough to draw a whole conversation. `faults` gathers all that goes wrong in it. */
export async function openTab(context) {
  const page = await browser.newPage({ viewport: { width: 1500, height: 6000 }, reducedMotion: 'reduce' });
  context.after(() => page.close());
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.stack));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.exposeFunction('fault', (fault) => faults.push(fault));
  const loading = new Set();
  page.on('request', (request) => loading.add(request));
  await page.exposeFunction('loaded', async () => {
    for (const request of loading) if (loading.delete(request)) await request.response().catch(() => {});
  });
  await page.goto(portal);
  return {
    page,
    faults,
    mount: (catalog) => page.evaluate(mount, catalog),
    emit: (events) =>
      page.evaluate((json) => JSON.parse(json).forEach(window.controller.dispatch), JSON.stringify(events)),
    async explore() {
      const seen = await page.evaluate(explore);
      faults.push(...seen.faults);
      return seen;
    },
  };
}
