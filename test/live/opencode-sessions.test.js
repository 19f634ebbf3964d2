import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { openChat, startBrowser } from './harness/browser.js';
import { startOpencode } from './harness/opencode-server.js';
import { startPageServer } from './harness/page-server.js';
import { startScriptedModel } from './harness/scripted-model.js';
import { notes, projectFiles, scripts } from './opencode-scripts.js';

describe('sessions and commands on the real opencode server', () => {
  let model, opencode, portal, browser, chat;

  const call = (method, ...args) =>
    chat.page
      .locator('agent-chat')
      .evaluate(({ controller }, [method, args]) => controller[method](...args), [method, args]);
  const state = () =>
    chat.page.locator('agent-chat').evaluate(({ controller: { state, sessionId } }) => ({
      sessionId,
      catalog: state.catalog.get(),
      info: state.current.get().info.get(),
      context: state.current.get().context.get(),
      waiting: state.requests.values().map(({ session }) => session.id),
    }));
  const choices = ({ model, agent, thinkingLevel }) => ({ model, agent, thinkingLevel });
  const inProject = (name) => join(opencode.directory, name);

  async function eventually(check, tries = 100) {
    try {
      await check();
    } catch (error) {
      if (!tries) throw error;
      await sleep(100);
      await eventually(check, tries - 1);
    }
  }

  async function finishesWith(text) {
    await chat.sees(text);
    await chat.idle();
  }

  const changed = (expected) =>
    eventually(async () => {
      await call('loadChanges');
      const { changes } = (await state()).info;
      assert.deepEqual(
        changes.map(({ path, additions, deletions }) => [path, additions, deletions]),
        expected,
      );
    });

  before(async () => {
    [model, portal, browser] = await Promise.all([startScriptedModel(scripts), startPageServer(), startBrowser()]);
    opencode = await startOpencode(model.url, projectFiles);
    const { url, directory, authorization } = opencode;
    // Polls come often, so that they meet every state of a run.
    const options = { directory, pollIntervalMs: 300 };
    const settings = { protocol: 'opencode', endpoint: url, options, headers: { authorization } };
    portal.connectTo.push(url);
    portal.pages.set('/setup.js', `Object.assign(document.querySelector('agent-chat'), ${JSON.stringify(settings)})`);
    portal.pages.set('/', '<agent-chat></agent-chat><script src="/setup.js"></script>');
    chat = await openChat(browser, portal.url);
    await chat.composer.waitFor();
  });

  afterEach(() => assert.deepEqual(chat.faults, []));

  after(() => Promise.all([browser?.close(), opencode?.stop(), model?.stop(), portal?.stop()]));

  it('offers models, variants, agents and commands, and keeps no key', async () => {
    assert.equal(await call('loadCatalog'), true);
    const { catalog } = await state();
    assert.equal(catalog.defaultModel, 'mock/scripted');
    assert.deepEqual(catalog.models.find(({ label }) => label === 'Small').thinkingLevels, ['default', 'high']);
    assert.deepEqual(
      catalog.agents.map(({ id }) => id),
      ['build', 'plan'],
    );
    assert.ok(catalog.commands.some(({ id }) => id === 'ask'));
    assert.doesNotMatch(JSON.stringify(catalog), /unused/);
  });

  it("keeps a prompt's choices for the next, also after a reload", async () => {
    const chosen = { model: 'mock/small', agent: 'plan', thinkingLevel: 'high' };
    await call('send', { text: 'Hello', ...chosen });
    await finishesWith('Hello there.');
    await chat.page.reload();
    await chat.sees('Hello there.');
    await chat.send('Something else');
    await finishesWith('No script for');
    const { info, context } = await state();
    assert.deepEqual([choices(info), context.max], [chosen, 50_000]);
    await call('send', { text: 'Hello', agent: 'build', thinkingLevel: 'default' });
    await eventually(async () =>
      assert.deepEqual(choices((await state()).info), { ...chosen, agent: 'build', thinkingLevel: 'default' }),
    );
    await chat.idle();
  });

  it('joins the changes of two turns, reverts one, takes that back, and goes on from a revert', async () => {
    await call('openSession');
    for (const [prompt, answer] of [
      ['Edit the top', 'second.'],
      ['Edit the end', 'last but one.'],
    ]) {
      await chat.send(prompt);
      await chat.decide('Allow');
      await finishesWith(`It now says ${answer}`);
    }
    await changed([['notes.txt', 2, 2]]);
    assert.match((await state()).info.changes[0].diff, /-line 2\.\n\+second\.[^]*@@[^]*-line 29\.\n\+last but one\./);

    const { id } = (await chat.transcript()).messages.findLast(({ role }) => role === 'user');
    assert.equal(await call('revert', id), true);
    await chat.page.getByText('Edit the end').waitFor({ state: 'hidden' });
    assert.equal(readFileSync(inProject('notes.txt'), 'utf8'), notes.replace('line 2.', 'second.'));
    await changed([['notes.txt', 1, 1]]);
    assert.equal(await call('revert'), true);
    await chat.sees('It now says last but one.');
    assert.match(readFileSync(inProject('notes.txt'), 'utf8'), /last but one/);

    await call('revert', id);
    await chat.send('Hello');
    await finishesWith('Hello there.');
    assert.doesNotMatch(JSON.stringify(await chat.transcript()), /Edit the end/);
  });

  it('compacts, which frees the context', async () => {
    assert.equal(await call('compact'), true);
    await eventually(async () => assert.equal((await state()).context.used, 100));
    await chat.idle();
    assert.ok((await chat.transcript()).messages.some(({ parts }) => parts[0]?.kind === 'compaction'));
  });

  it('runs a command, which outlasts a reload and shows as waiting from another session', async () => {
    await call('openSession');
    assert.equal(await call('send', { text: '/ask deploy now', command: 'ask' }), true);
    await chat.sees('Please deploy now');
    await chat.sees('touch deployed.txt', 'agent-approval-panel');
    const { sessionId } = await state();
    await call('openSession');
    await chat.page.reload();
    await chat.composer.waitFor();
    await call('refresh');
    assert.deepEqual((await state()).waiting, [sessionId]);
    await call('openSession', sessionId);
    await chat.decide('Allow');
    await finishesWith('Deployed.');
    assert.equal(existsSync(inProject('deployed.txt')), true);
  });

  it('lists, renames and deletes sessions', async () => {
    const [newest, middle, oldest] = (await call('sessions')).map(({ id }) => id);
    assert.equal(await call('renameSession', middle, '笔记'), true);
    assert.equal(await call('deleteSession', oldest), true);
    await chat.page.reload();
    await chat.sees('Deployed.');
    await call('refresh');
    const titles = Object.fromEntries((await call('sessions')).map(({ id, title }) => [id, title]));
    assert.deepEqual(titles, { [newest]: 'Scripted session', [middle]: '笔记' });
  });
});
