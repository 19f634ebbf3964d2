import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { latches, scripts } from './codex-scripts.js';
import { openChat, startBrowser } from './harness/browser.js';
import { startCodex } from './harness/codex-relay.js';
import { startPageServer } from './harness/page-server.js';
import { startResponsesModel } from './harness/responses-model.js';

describe('<agent-chat protocol="codex"> on the real server', () => {
  let model, codex, portal, browser, chat;

  function open({ session, options = {} } = {}) {
    const settings = JSON.stringify({ reconnectDelayMs: 100, ...options });
    portal.connectTo.push(codex.url);
    portal.pages.set('/token.js', `document.querySelector('agent-chat').token = '${codex.token}'`);
    portal.pages.set(
      '/chat',
      `<agent-chat protocol="codex" endpoint="${codex.url}" options='${settings}' ${session ? `session="${session}"` : ''}></agent-chat>
      <script src="/token.js"></script>`,
    );
    return openChat(browser, `${portal.url}/chat`);
  }

  async function switchTo(config, options) {
    await chat?.page.close();
    await codex?.stop();
    codex = await startCodex(model.url, config);
    chat = await open({ options });
  }

  async function finishesWith(text) {
    await chat.sees(text);
    await chat.idle();
  }

  const control = (method, ...args) =>
    chat.page
      .locator('agent-chat')
      .evaluate(({ controller }, [name, given]) => controller[name](...given), [method, args]);
  const read = (select) => chat.page.locator('agent-chat').evaluate(select);
  const sessionId = () => read(({ controller }) => controller.sessionId);
  const parts = async (type) =>
    (await chat.transcript()).messages.flatMap(({ parts }) => parts.filter((part) => part.type === type));
  const texts = async () => (await parts('text')).map(({ text }) => text);
  const loaded = () =>
    chat.page.waitForFunction(() => {
      const session = document.querySelector('agent-chat').controller?.state.current.get();
      return session?.messages.last && !session.loading.get();
    });

  before(async () => {
    model = await startResponsesModel(scripts);
    portal = await startPageServer();
    browser = await startBrowser();
    await switchTo();
  });

  afterEach(() => assert.deepEqual(chat.faults, []));

  after(() => Promise.all([browser?.close(), codex?.stop(), model?.stop(), portal?.stop()]));

  it('keeps an approval and the todos over a reload, then runs the command', async () => {
    await chat.send('Check the project');
    await chat.sees('tee allowed.txt', 'agent-approval-panel');
    await chat.page.reload();
    await chat.sees('Run the check', 'agent-todo-card');
    assert.equal(existsSync(join(codex.directory, 'allowed.txt')), false);
    await chat.decide('Allow');
    await finishesWith('The check passed.');
    await chat.sees('10%', 'agent-token-stats');
    assert.equal((await parts('reasoning'))[0].text, 'A plan comes first.');
    assert.equal((await parts('tool'))[0].output, 'sum-42\n');
  });

  it('closes an approval that another tab has denied', async () => {
    await chat.send('Leave a mark');
    await chat.sees('denied.txt', 'agent-approval-panel');
    const other = await open({ session: await sessionId() });
    await other.decide('Deny');
    await finishesWith('I left no mark.');
    await other.page.close();
    assert.equal((await parts('tool')).at(-1).status, 'denied');
    assert.equal(existsSync(join(codex.directory, 'denied.txt')), false);
  });

  it('shows each patch before it is applied', async () => {
    await chat.send('Write the notes');
    for (const line of ['first line', 'second line']) {
      await chat.sees(line, 'agent-approval-panel');
      await chat.decide('Allow');
    }
    await finishesWith('The notes are written.');
    assert.equal(readFileSync(join(codex.directory, 'read.md'), 'utf8'), 'second line\n');
    assert.match((await parts('tool')).at(-1).diff, /notes\.md\n.*read\.md\n@@.*\n-first line\n\+second line\n$/);
  });

  it('loses no word to a reload in mid-answer', async () => {
    await chat.send('Answer slowly');
    await chat.sees('Before the reload,');
    await chat.page.reload();
    await chat.sees('Before the reload,');
    latches.reload.open();
    await finishesWith('Before the reload, and after it.');
  });

  it('steers a turn, and retries a broken answer', async () => {
    await chat.send('Start counting');
    await chat.sees('One two');
    assert.equal(await control('send', 'Now backwards'), true);
    await finishesWith('Three two one.');
    await chat.send('Use a bad line');
    await finishesWith('Whole at last.');
    const expected = [
      'Start counting',
      'One two ',
      'Now backwards',
      'Three two one.',
      'Use a bad line',
      'Whole at last.',
    ];
    assert.deepEqual((await texts()).slice(-6), expected);
    assert.equal((await parts('retry')).length, 1);
  });

  it('shows the same after a reload', async () => {
    const outline = async () =>
      (await chat.transcript()).messages
        .map(({ id, outcome, parts }) => [
          id,
          outcome,
          parts
            .filter(({ type, interrupted }) => type !== 'retry' && !interrupted)
            .map(({ id, text, status, output, diff }) => [id, text, status, output, diff]),
        ])
        .filter(([, , stored]) => stored.length);
    const live = await outline();
    await chat.page.reload();
    await loaded();
    assert.deepEqual(await outline(), live);
  });

  it('stops a turn, and says what became of a prompt that was waiting', async () => {
    await control('openSession');
    await chat.send('Leave a mark');
    await chat.sees('denied.txt', 'agent-approval-panel');
    assert.equal(await control('send', 'Too late'), true);
    await control('stop');
    await chat.idle();
    await chat.sees('before Codex read this message');
    assert.equal(existsSync(join(codex.directory, 'denied.txt')), false);
  });

  it('goes on after the server is restarted in mid-turn', async () => {
    await control('openSession');
    await chat.send('Never finish');
    await chat.sees('This goes on');
    await codex.restart();
    await chat.idle();
    await chat.send('Say hello');
    await finishesWith('Hello there.');
  });

  it('takes a model, an effort and files, answers again, and compacts', async () => {
    await control('openSession');
    await control('loadCatalog');
    const { models, defaultModel } = await read(({ controller }) => controller.state.catalog.get());
    assert.equal(defaultModel, 'gpt-5.5');
    const { id, thinkingLevels } = models.find((other) => other.id !== 'gpt-5.5');
    const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
    const files = [
      { url: `data:image/png;base64,${pixel}` },
      { name: 'a.txt', url: 'data:text/plain,attached%20words' },
    ];
    await control('send', { text: 'Say hello', model: id, thinkingLevel: thinkingLevels[0], files });
    await finishesWith('Hello there.');
    const [first] = (await parts('text')).slice(-1);
    assert.equal(await control('regenerate'), true);
    await finishesWith('Hello there.');
    assert.deepEqual(await texts(), ['Say hello', 'Hello there.']);
    assert.notEqual((await parts('text'))[1].id, first.id);
    const asked = model.requests.at(-1);
    assert.deepEqual([asked.model, asked.reasoning.effort], [id, thinkingLevels[0]]);
    assert.match(JSON.stringify(asked.input), /input_image.*attached words/);
    await control('send', 'Say hello');
    await chat.page.waitForFunction(
      () => document.querySelector('agent-chat').controller.transcript().messages.length > 3,
    );
    await chat.idle();
    const { messages } = await control('transcript');
    assert.equal(await control('revert', messages.findLast(({ role }) => role === 'user').id), true);
    assert.deepEqual(await texts(), ['Say hello', 'Hello there.']);
    assert.equal(await control('compact'), true);
    await chat.page.locator('agent-marker').waitFor();
    await chat.idle();
  });

  it('lists, renames and deletes sessions', async () => {
    const id = await sessionId();
    await control('renameSession', id, 'Greetings');
    await chat.page.reload();
    await loaded();
    await control('refresh');
    const sessions = await control('sessions');
    assert.deepEqual([sessions.length, sessions.find((session) => session.id === id).title], [4, 'Greetings']);
    assert.equal(await control('deleteSession', id), true);
    await control('refresh');
    assert.equal((await control('sessions')).length, 3);
  });

  it('keeps the threads of one folder from a relay in another', async () => {
    const [{ id }] = await control('sessions');
    await chat.page.close();
    await codex.restart({ directory: dirname(codex.directory) });
    chat = await open();
    await control('openSession', id);
    await control('refresh');
    assert.deepEqual([await control('sessions'), await texts()], [[], []]);
  });

  it('does not let a thread keep the full access that it once had', async () => {
    await chat.page.close();
    await codex.restart({ flags: ['-c', 'sandbox_mode="danger-full-access"', '-c', 'approval_policy="never"'] });
    chat = await open();
    await chat.send('Say hello');
    await finishesWith('Hello there.');
    await codex.restart();
    await chat.page.reload();
    await loaded();
    await chat.send('Write the notes');
    await chat.sees('first line', 'agent-approval-panel');
    assert.equal(existsSync(join(codex.directory, 'notes.md')), false);
  });

  async function delegates(prompt, expected) {
    const cards = async () =>
      (await parts('subagent')).map(({ status, prompt, path, result, nickname }) => ({
        status,
        prompt,
        path,
        result,
        named: !!nickname,
      }));
    await chat.send(prompt);
    await chat.sees('counted.txt', 'agent-approval-panel');
    await chat.page.reload();
    await chat.decide('Allow');
    await finishesWith('The child has counted.');
    const card = { prompt: undefined, path: undefined, result: 'There is one file.', named: true, ...expected };
    assert.deepEqual(await cards(), [card]);
    await codex.restart();
    await chat.page.reload();
    await loaded();
    assert.deepEqual(await cards(), [card]);
    await chat.page.locator('agent-subagent-card').waitFor();
    assert.equal(await chat.page.locator('agent-skill-card').count(), 0);
  }

  it('asks a question in plan mode', async () => {
    await switchTo({ model: 'scripted-model' }, { agent: 'plan' });
    await chat.send('Plan the storage');
    await chat.page.getByRole('radio', { name: /Postgres/ }).click();
    await chat.button('Submit').click();
    await finishesWith('You chose Postgres.');
  });

  it('shows a first-generation subagent', async () => {
    await chat.page.close();
    chat = await open();
    await delegates('Delegate the old way', { status: 'closed', prompt: 'Count the files here.' });
  });

  it('shows a second-generation subagent', async () => {
    await switchTo({ model: 'scripted-model', features: ['multi_agent_v2'] });
    await delegates('Delegate the new way', { status: 'completed', path: '/root/count_files' });
  });
});
