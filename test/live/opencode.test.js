import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { openChat, startBrowser } from './harness/browser.js';
import { startOpencode } from './harness/opencode-server.js';
import { startPageServer } from './harness/page-server.js';
import { startScriptedModel } from './harness/scripted-model.js';
import { projectFiles, scripts } from './opencode-scripts.js';

describe('<agent-chat protocol="opencode"> on the real server', () => {
  let model, opencode, portal, browser, chat;

  const inProject = (name) => join(opencode.directory, name);

  function open(name, { endpoint = opencode.url, authorization = opencode.authorization } = {}) {
    const options = JSON.stringify({ directory: opencode.directory });
    // A classic script runs before the module, so the first request already has its headers.
    portal.pages.set(
      `/${name}.js`,
      `document.querySelector('agent-chat').headers = ${JSON.stringify({ authorization })}`,
    );
    portal.pages.set(
      `/${name}`,
      `<agent-chat protocol="opencode" endpoint="${endpoint}" options='${options}'></agent-chat>
      <script src="/${name}.js"></script>`,
    );
    return openChat(browser, `${portal.url}/${name}`);
  }

  async function fromServer(route) {
    const url = `${opencode.url}${route}?${new URLSearchParams({ directory: opencode.directory })}`;
    return (await fetch(url, { headers: { authorization: opencode.authorization } })).json();
  }

  async function finishesWith(text) {
    await chat.sees(text);
    await chat.idle();
  }

  const openCard = (text) =>
    chat.page.locator('agent-skill-card').filter({ hasText: text }).last().getByRole('button').first().click();

  before(async () => {
    model = await startScriptedModel(scripts);
    opencode = await startOpencode(model.url, projectFiles);
    portal = await startPageServer();
    portal.connectTo.push(opencode.url);
    browser = await startBrowser();
    chat = await open('chat');
  });

  afterEach(() => assert.deepEqual(chat.faults, []));

  after(() => Promise.all([browser?.close(), opencode?.stop(), model?.stop(), portal?.stop()]));

  it('shows thinking and todos, and the real output of an allowed command', async () => {
    await chat.send('Check the project');
    await chat.sees('tee allowed.txt', 'agent-approval-panel');
    await chat.sees('Run the check', 'agent-todo-card');
    await chat.page.locator('agent-thinking-block').getByRole('button').first().click();
    await chat.sees('A plan comes first.', 'agent-thinking-block');
    assert.equal(existsSync(inProject('allowed.txt')), false);
    await chat.decide('Allow');
    await finishesWith('The check passed.');
    await openCard('allowed.txt');
    await chat.sees('sum-42', 'agent-skill-card');
    await chat.sees('12%', 'agent-token-stats');
    assert.equal(readFileSync(inProject('allowed.txt'), 'utf8'), 'sum-42\n');
  });

  it('does not run a denied command', async () => {
    await chat.send('Leave a mark');
    await chat.sees('touch mark.txt', 'agent-approval-panel');
    await chat.decide('Deny');
    await chat.idle();
    assert.deepEqual(await fromServer('/session/status'), {});
    assert.equal((await chat.transcript()).messages.at(-1).parts[0].status, 'denied');
    assert.equal(existsSync(inProject('mark.txt')), false);
  });

  it('says on its card that the command was denied', () => chat.sees('Denied', 'agent-skill-card'));

  it("answers a subagent's request, which outlasts a reload", async () => {
    await chat.send('Delegate the count');
    await chat.sees('wc -l math.js', 'agent-approval-panel');
    await chat.page.reload();
    await chat.sees('Count lines', 'agent-subagent-card');
    await chat.sees('wc -l math.js', 'agent-approval-panel');
    await chat.decide('Allow');
    await finishesWith('The helper has counted.');
    assert.match(readFileSync(inProject('counted.txt'), 'utf8'), /1 math.js/);
  });

  it('shows the diff of an edit, and makes it once allowed', async () => {
    await chat.send('Fix the sum');
    await chat.sees('=> a + b', 'agent-approval-panel');
    await chat.decide('Allow');
    await finishesWith('The sum is fixed.');
    assert.match(readFileSync(inProject('math.js'), 'utf8'), /a \+ b/);
  });

  it('shows that diff on the card of the edit', async () => {
    await openCard('math.js');
    await chat.sees('=> a + b', 'agent-skill-card');
  });

  it('shows a retry, and the answer that follows it', async () => {
    await chat.send('Be patient');
    await chat.sees(/attempt 1/i);
    await finishesWith('Through at last.');
  });

  it('stops a run', async () => {
    await chat.send('Talk at length');
    await chat.sees('Here we go on and');
    await chat.button('Stop').click();
    await chat.idle();
    assert.deepEqual(await fromServer('/session/status'), {});
    const last = (await chat.transcript()).messages.at(-1);
    assert.deepEqual([last.outcome, last.error], ['cancelled', undefined]);
    assert.doesNotMatch(last.parts[0].text, /the end/);
  });

  it('finds the same conversation after a reload', async () => {
    const outline = async () =>
      (await chat.transcript()).messages.map(({ id, outcome, parts }) => [
        id,
        outcome,
        // The server keeps no record of retries.
        parts.filter(({ type }) => type !== 'retry').map(({ id, text, status }) => [id, text?.trim(), status]),
      ]);
    const before = await outline();
    await chat.page.reload();
    await chat.sees('Here we go on and');
    await chat.sees('The check passed.');
    assert.deepEqual(await outline(), before);
    const [root] = (await fromServer('/session')).filter(({ parentID }) => !parentID);
    const stored = await fromServer(`/session/${root.id}/message`);
    assert.deepEqual(
      before.map(([id]) => id),
      stored.map(({ info }) => info.id),
    );
  });

  it('answers a question', async () => {
    chat = await open('question');
    await chat.send('Ask me');
    const form = chat.page.locator('agent-question-form');
    await form.getByRole('radio', { name: 'Mocha' }).check();
    await chat.button('Submit', form).click();
    await finishesWith('You chose Mocha.');
  });

  for (const [name, settings, cause] of [
    ['password', () => ({ authorization: `Basic ${btoa('opencode:wrong')}` }), '401'],
    ['endpoint', () => ({ endpoint: `${opencode.url}/wrong` }), 'HTML'],
  ]) {
    it(`names a wrong ${name}, and keeps the draft`, async () => {
      chat = await open(name, settings());
      await chat.send('Check the project');
      await chat.sees(cause, 'agent-notices');
      await chat.idle();
      assert.equal(await chat.composer.inputValue(), 'Check the project');
    });
  }
});
