import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { installBackend, needsNode } from './harness/backend-install.js';
import { openChat, startBrowser } from './harness/browser.js';
import { startPageServer } from './harness/page-server.js';
import { startPi } from './harness/pi-relay.js';
import { startScriptedModel } from './harness/scripted-model.js';

const counting = Array.from({ length: 60 }, (_, index) => `n${index}`).join(' ');
const bash = (command) => ({ tool: ['bash', { command }] });
const scripts = {
  Check: [
    { reasoning: 'A plan first.', ...bash('echo sum-$((6*7)) | tee allowed.txt') },
    { text: 'The check passed.' },
  ],
  Remove: [bash('touch denied.txt'), { text: 'Left alone.' }],
  Count: [{ text: counting, wordDelayMs: 50 }],
  Hello: [{ text: 'Hello there.' }],
  Busy: [{ refusals: 1, text: 'Got through.' }],
};

const versions = [
  ['1.11.0', '@earendil-works/pi-coding-agent/dist/bundle/cli.js'],
  ['0.74.2', 'pi-snapshot/dist/cli.js'],
];

for (const [version, cli] of versions) {
  describe(`<agent-chat protocol="pi"> on the real pi ${version}`, { skip: needsNode(22) }, () => {
    let model, pi, portal, browser, chat;

    const call = (method, ...args) =>
      chat.page
        .locator('agent-chat')
        .evaluate(({ controller }, [method, args]) => controller[method](...args), [method, args]);
    const partsOf = async (type) =>
      (await chat.transcript()).messages.flatMap(({ parts }) => parts.filter((part) => part.type === type));
    const outline = async () =>
      (await chat.transcript()).messages.map(({ role, outcome, parts }) => [
        role,
        outcome,
        ...parts.map((part) => part.text ?? part.status ?? part.type),
      ]);
    const runIs = (status) =>
      chat.page.waitForFunction(
        (status) => document.querySelector('agent-chat').controller.state.current.get().run.get().status === status,
        status,
      );
    async function finishesWith(text) {
      await chat.sees(text);
      await chat.idle();
    }

    before(async () => {
      model = await startScriptedModel(scripts);
      pi = await startPi(join(installBackend('pi'), 'node_modules', cli), model.url);
      portal = await startPageServer();
      portal.connectTo.push(pi.url);
      // It also keeps the page's socket, so that a test can drop it.
      portal.pages.set(
        '/chat.js',
        `document.querySelector('agent-chat').token = '${pi.token}';
        WebSocket = class extends WebSocket { constructor(url) { super(url); globalThis.socket = this; } };`,
      );
      // With no polling, which would hide a run that is left open.
      const options = JSON.stringify({ reconnectDelayMs: 100, pollIntervalMs: 600_000 });
      portal.pages.set(
        '/',
        `<agent-chat protocol="pi" endpoint="${pi.url}" options='${options}'></agent-chat><script src="/chat.js"></script>`,
      );
      browser = await startBrowser();
      chat = await openChat(browser, portal.url);
    });

    afterEach(() => assert.deepEqual(chat.faults, []));
    after(() => Promise.all([browser?.close(), pi?.stop(), model?.stop(), portal?.stop()]));

    it('keeps a confirmation over a dropped socket and a reload, and runs the command once allowed', async () => {
      await chat.send('Check the project');
      await chat.sees('tee allowed.txt', 'agent-approval-panel');
      await chat.page.evaluate(() => globalThis.socket.close());
      await chat.page.waitForFunction(() => globalThis.socket.readyState === WebSocket.OPEN);
      await chat.page.reload();
      await chat.sees('tee allowed.txt', 'agent-approval-panel');
      assert.equal(existsSync(join(pi.directory, 'allowed.txt')), false);
      await chat.decide('Allow');
      await finishesWith('The check passed.');
      await chat.sees('12%', 'agent-token-stats');
      assert.equal(readFileSync(join(pi.directory, 'allowed.txt'), 'utf8'), 'sum-42\n');
    });

    it('runs nothing that is denied', async () => {
      await chat.send('Remove it');
      await chat.decide('Deny');
      await finishesWith('Left alone.');
      assert.deepEqual(
        (await partsOf('tool')).map(({ status }) => status),
        ['completed', 'denied'],
      );
      assert.equal(existsSync(join(pi.directory, 'denied.txt')), false);
    });

    it('loses no word to a dropped socket or a reload, and delivers a queued prompt', async () => {
      await chat.send('Count');
      await chat.sees('n1 ');
      assert.equal(await call('send', 'Hello later'), true);
      await chat.page.evaluate(() => globalThis.socket.close());
      await chat.sees('n15 ');
      await chat.page.reload();
      await chat.sees('n0 n1 n2 ');
      await finishesWith('Hello there.');
      assert.deepEqual(
        (await partsOf('text')).slice(-4).map(({ text }) => text),
        ['Count', counting, 'Hello later', 'Hello there.'],
      );
    });

    it('retries, stops while a confirmation is open, and shows the same after a reload', async () => {
      await chat.send('Busy');
      await finishesWith('Got through.');
      assert.equal((await partsOf('retry')).length, 1);
      await chat.send('Remove it again');
      await chat.sees('touch denied.txt', 'agent-approval-panel');
      await call('stop');
      await chat.idle();
      const live = await outline();
      assert.equal(live.at(-1)[1], 'cancelled');
      await chat.page.reload();
      await chat.sees('Got through.');
      assert.deepEqual(await outline(), live);
    });

    it("asks an extension's question", async () => {
      await chat.send('/pick');
      await chat.page.locator('agent-question-form').getByText('Blue').click();
      await chat.page.locator('agent-question-form').getByRole('button', { name: 'Submit' }).click();
      await chat.sees('Picked Blue');
      await chat.idle();
    });

    it('takes a line and an edited text, and lets a dialog time out', async () => {
      const form = chat.page.locator('agent-question-form');
      async function answer(command, text) {
        await chat.send(command);
        await form.getByRole('textbox').fill(text);
        await form.getByRole('button', { name: 'Submit' }).click();
      }
      await answer('/name 60000', 'Ada');
      await finishesWith('Named Ada');
      await answer('/note', 'One\nTwo');
      await finishesWith('Noted "One\\nTwo"');
      await chat.send('/name 500');
      await finishesWith('Named undefined');
      assert.deepEqual(
        (await partsOf('question')).slice(-3).map(({ outcome }) => outcome),
        ['answered', 'answered', 'expired'],
      );
    });

    it('ends the run of a command that returned with its dialog open', async () => {
      await chat.send('/later');
      await runIs('suspended');
      await chat.page.locator('agent-question-form').getByRole('textbox').fill('Now');
      await chat.button('Submit').click();
      await runIs('completed');
    });

    it('stops with a prompt queued', async () => {
      await chat.send('Remove it once more');
      await chat.sees('touch denied.txt', 'agent-approval-panel');
      assert.equal(await call('send', 'Hello queued'), true);
      await call('stop');
      await chat.idle();
      const shown = (await chat.transcript()).messages.filter(({ parts }) => parts[0]?.text === 'Hello queued');
      // The older pi cannot take a prompt out of its queue.
      assert.deepEqual(
        shown.map(({ error }) => !!error),
        [version !== '0.74.2'],
      );
    });

    it('switches model and session, and compacts, renames and deletes', async () => {
      const first = await chat.page.locator('agent-chat').evaluate(({ controller }) => controller.sessionId);
      await call('loadCatalog');
      const catalog = await chat.page
        .locator('agent-chat')
        .evaluate(({ controller }) => controller.state.catalog.get());
      assert.deepEqual(
        [catalog.models.map(({ id }) => id), catalog.commands.map(({ id }) => id)],
        [
          ['mock/one', 'mock/two'],
          ['pick', 'name', 'later', 'note'],
        ],
      );
      await call('openSession');
      await call('send', { text: 'Hello again', model: 'mock/two', thinkingLevel: 'low' });
      await finishesWith('Hello there.');
      assert.equal((await chat.transcript()).messages.at(-1).model, 'two');
      await chat.page.reload();
      await chat.sees('Hello there.');
      assert.equal(await call('renameSession', first, 'Named'), true);
      await call('refresh');
      const sessions = await call('sessions');
      assert.deepEqual(sessions.map(({ title }) => title).sort(), ['Hello again', 'Named']);
      assert.equal(await call('deleteSession', sessions.find(({ id }) => id !== first).id), true);
      await call('openSession', first);
      assert.equal(await call('compact'), true);
      await chat.idle();
      assert.equal((await partsOf('marker')).length, 1);
      await call('refresh');
      assert.equal((await call('sessions')).length, 1);
    });
  });
}
