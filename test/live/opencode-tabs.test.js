import assert from 'node:assert/strict';
import { request } from 'node:http';
import { after, it } from 'node:test';
import { puppeteerCore } from '@web/test-runner-chrome';
import { chromiumOptions } from '../../scripts/browser.js';
import { serve } from './harness/loopback.js';
import { startOpencode } from './harness/opencode-server.js';
import { startPageServer } from './harness/page-server.js';
import { startScriptedModel } from './harness/scripted-model.js';
import { projectFiles, scripts } from './opencode-scripts.js';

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
    await page.locator('agent-chat >>> textarea').fill(prompt);
    await page.keyboard.press('Enter');
    await page.waitForFunction(
      (answer) => {
        const { controller } = document.querySelector('agent-chat');
        const isOver = controller.state.current.get().run.get()?.status === 'completed';
        return isOver && controller.transcript().messages.at(-1).parts[0]?.text === answer;
      },
      {},
      answer,
    );
  }

  // Playwright makes every page believe that it is in front.
  const browser = await puppeteerCore.launch(chromiumOptions());
  after(() => browser.close());
  const tabs = [];
  while (tabs.length < 7) {
    const page = await browser.newPage();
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
