import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, it } from 'node:test';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../scripts/browser.js';
import { serve } from './harness/loopback.js';
import { startOpencode } from './harness/opencode-server.js';
import { startPageServer } from './harness/page-server.js';
import { startScriptedModel } from './harness/scripted-model.js';
import { projectFiles, scripts } from './opencode-scripts.js';

/** Playwright makes every page that it launches believe that it is in front, so this starts Chromium itself. */
async function realTabs() {
  const { executablePath, args } = chromiumOptions();
  const profile = mkdtempSync(join(tmpdir(), 'agent-chat-tabs-'));
  const own = ['--headless', '--remote-debugging-port=0', `--user-data-dir=${profile}`, 'about:blank'];
  const child = spawn(executablePath, [...args, ...own], { stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(child, 'close');
  after(async () => {
    child.kill();
    await closed;
    rmSync(profile, { recursive: true, force: true, maxRetries: 3 });
  });
  for await (const line of createInterface(child.stderr)) {
    const address = /ws:\/\/\S+/.exec(line)?.[0];
    if (!address) continue;
    child.stderr.resume();
    return (await chromium.connectOverCDP(address, { noDefaults: true })).contexts()[0];
  }
  throw new Error('Chromium ended before it listened.');
}

it('serves seven tabs from one HTTP/1.1 origin, which has six connections', async () => {
  const [model, pages] = await Promise.all([startScriptedModel(scripts), startPageServer()]);
  const opencode = await startOpencode(model.url, projectFiles);
  let streams = 0;
  const portal = await serve((incoming, response) => {
    const route = /^\/agent(\/.*)/.exec(incoming.url)?.[1];
    const headers = { ...incoming.headers, ...(route && { authorization: opencode.authorization }) };
    const onward = request(
      route ? opencode.url + route : pages.url + incoming.url,
      { method: incoming.method, headers },
      (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    const isStream = Number(!!route?.startsWith('/event'));
    streams += isStream;
    response.on('close', () => {
      streams -= isStream;
      onward.destroy();
    });
    incoming.pipe(onward.on('error', () => response.destroy()));
  });
  after(() => Promise.all([portal.stop(), pages.stop(), model.stop(), opencode.stop()]));
  const options = JSON.stringify({ directory: opencode.directory });
  pages.pages.set('/', `<agent-chat protocol="opencode" endpoint="/agent" options='${options}'></agent-chat>`);

  async function converse(page, prompt, answer) {
    await page.getByRole('textbox', { name: 'Message', exact: true }).fill(prompt);
    await page.keyboard.press('Enter');
    await page.getByText(answer).filter({ visible: true }).first().waitFor();
    await page.getByRole('button', { name: 'Stop', exact: true }).waitFor({ state: 'hidden' });
  }

  const window = await realTabs();
  const tabs = [];
  while (tabs.length < 7) {
    const page = await window.newPage();
    tabs.push(page);
    await page.goto(portal.url);
    await converse(page, 'Hello', 'Hello there.');
  }
  const hidden = await Promise.all(tabs.map((page) => page.evaluate(() => document.hidden)));
  assert.deepEqual([hidden, streams], [[...Array(6).fill(true), false], 1]);
  await tabs[0].bringToFront();
  await converse(tabs[0], 'Back again', 'No script for: Back again');
  assert.equal(streams, 1);
});
