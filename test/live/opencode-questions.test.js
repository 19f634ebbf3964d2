import assert from 'node:assert/strict';
import { after, afterEach, before, describe, it } from 'node:test';
import { openChat, startBrowser } from './harness/browser.js';
import { startOpencode } from './harness/opencode-server.js';
import { startPageServer } from './harness/page-server.js';
import { startScriptedModel } from './harness/scripted-model.js';
import { projectFiles } from './opencode-scripts.js';

const question = (header, labels, multiple) => ({
  header,
  question: `Which ${header}?`,
  options: labels.map((label) => ({ label, description: 'A scripted option' })),
  multiple,
});
const questions = [question('runner', ['Vitest (Recommended)', 'Mocha']), question('checks', ['Lint', 'Types'], true)];
const scripts = {
  'Ask me': [{ tool: ['question', { questions }] }, (result) => ({ text: `The model read: ${result}` })],
};

describe('questions on the real opencode server', () => {
  let model, opencode, portal, browser, chat;

  before(async () => {
    [model, portal, browser] = await Promise.all([startScriptedModel(scripts), startPageServer(), startBrowser()]);
    opencode = await startOpencode(model.url, projectFiles);
    const { url, directory, authorization } = opencode;
    const settings = { protocol: 'opencode', endpoint: url, options: { directory }, headers: { authorization } };
    portal.connectTo.push(url);
    portal.pages.set('/setup.js', `Object.assign(document.querySelector('agent-chat'), ${JSON.stringify(settings)})`);
    portal.pages.set('/', '<agent-chat></agent-chat><script src="/setup.js"></script>');
    chat = await openChat(browser, portal.url);
  });

  afterEach(() => assert.deepEqual(chat.faults, []));

  after(() => Promise.all([browser?.close(), opencode?.stop(), model?.stop(), portal?.stop()]));

  it('keeps a half-filled form over a reload, and sends the original labels', async () => {
    await chat.send('Ask me');
    await chat.page.getByRole('radio', { name: 'Vitest' }).check();
    await chat.button('Next').click();
    await chat.page.getByRole('checkbox', { name: 'Types' }).check();
    await chat.page.reload();
    await chat.page.getByRole('checkbox', { name: 'Types', checked: true }).waitFor();
    await chat.page.getByRole('textbox', { name: 'Your own answer' }).fill('Smoke');
    await chat.button('Submit').click();
    await chat.sees(/The model read:.*Vitest \(Recommended\).*Types, Smoke/);
    await chat.idle();
  });

  it('has one receipt, before and after a reload', async () => {
    const receipts = chat.page.locator('agent-question-form');
    await chat.sees('Types, Smoke', 'agent-question-form');
    assert.equal(await receipts.count(), 1);
    await chat.page.reload();
    await chat.sees('Types, Smoke', 'agent-question-form');
    assert.equal(await receipts.count(), 1);
  });

  it('cancels, and still says so after a reload', async () => {
    await chat.send('Ask me again');
    await chat.button('Cancel').click();
    await chat.sees('Cancelled', 'agent-question-form');
    await chat.idle();
    await chat.page.reload();
    await chat.sees('Cancelled', 'agent-question-form');
  });
});
