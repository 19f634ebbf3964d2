import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { openChat, startBrowser } from './harness/browser.js';
import { startOpencode } from './harness/opencode-server.js';
import { startPageServer } from './harness/page-server.js';
import { startScriptedModel } from './harness/scripted-model.js';
import { projectFiles, scripts } from './opencode-scripts.js';

describe("a day's work in <agent-console> on the real opencode server", () => {
  let model, opencode, portal, browser, chat, page;

  const openTab = (name) => page.getByRole('tab', { name }).click();
  const rows = () => page.locator('agent-session-list [part=item]');

  async function finishesWith(text) {
    await chat.sees(text);
    await chat.idle();
  }

  async function runCommand(name) {
    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').getByRole('combobox').fill(name);
    await page.keyboard.press('Enter');
  }

  before(async () => {
    [model, portal, browser] = await Promise.all([startScriptedModel(scripts), startPageServer(), startBrowser()]);
    opencode = await startOpencode(model.url, projectFiles);
    const { url, directory, authorization } = opencode;
    const settings = { protocol: 'opencode', endpoint: url, options: { directory }, headers: { authorization } };
    portal.connectTo.push(url);
    portal.pages.set(
      '/setup.js',
      `Object.assign(document.querySelector('agent-console'), ${JSON.stringify(settings)})`,
    );
    portal.pages.set('/', '<agent-console></agent-console><script src="/setup.js"></script>');
    chat = await openChat(browser, portal.url);
    page = chat.page;
    await page.setViewportSize({ width: 1360, height: 900 });
  });

  afterEach(() => assert.deepEqual(chat.faults, []));

  after(() => Promise.all([browser?.close(), opencode?.stop(), model?.stop(), portal?.stop()]));

  it('fixes a file in a first session', async () => {
    await chat.send('Fix the sum');
    await chat.decide('Allow');
    await finishesWith('The sum is fixed.');
    assert.match(readFileSync(join(opencode.directory, 'math.js'), 'utf8'), /a \+ b/);
    await rows().first().waitFor();
  });

  it('shows the run as a trace, opened from its activity line', async () => {
    await page.locator('agent-run-status').getByRole('button').click();
    await page.locator('agent-trace').getByRole('treeitem', { name: /edit/ }).click();
    await chat.sees('a + b', 'agent-trace');
  });

  it('shows the change with its diff', async () => {
    await openTab('Files');
    await page
      .locator('agent-changes')
      .getByRole('button', { name: /math\.js/ })
      .first()
      .click();
    await chat.sees('a + b', 'agent-changes');
  });

  it('sends an attachment to another model in a second session', async () => {
    await chat.button('New session').click();
    await page.locator('agent-model-picker').getByRole('combobox').first().click();
    await page.getByRole('option', { name: /Small/ }).click();
    const file = { name: 'order.txt', mimeType: 'text/plain', buffer: Buffer.from('three blue mugs') };
    await page.locator('agent-composer input[type=file]').setInputFiles(file);
    await chat.send('Hello');
    await finishesWith('Hello there.');
    const asked = model.requests.findLast(
      (request) => JSON.stringify(request).includes('three blue mugs') && request.tools,
    );
    assert.equal(asked?.model, 'small');
    await rows().nth(1).waitFor();
  });

  it('exports the first session', async () => {
    await rows().nth(1).click();
    await chat.sees('The sum is fixed.');
    await chat.composer.focus();
    const [download] = await Promise.all([page.waitForEvent('download'), runCommand('Export as JSON')]);
    const text = readFileSync(await download.path(), 'utf8');
    const calls = JSON.parse(text).messages.flatMap(({ parts }) => parts.filter(({ type }) => type === 'tool'));
    assert.deepEqual(
      calls.map(({ name, status }) => [name, status]),
      [
        ['read', 'completed'],
        ['edit', 'completed'],
      ],
    );
    assert.ok(!text.includes(opencode.authorization));
  });

  it('comes back from a reload as it was', async () => {
    await openTab('Files');
    await page.reload();
    await chat.sees('a + b', 'agent-changes');
    await openTab('Trace');
    await chat.sees('math.js', 'agent-trace');
    await rows().first().click();
    await openTab('Conversation');
    await chat.sees('order.txt');
    await chat.sees('Small', 'agent-model-picker');
    assert.equal(await rows().count(), 2);
  });
});
