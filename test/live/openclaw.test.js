import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { needsNode } from './harness/backend-install.js';
import { openChat, startBrowser } from './harness/browser.js';
import { startGateway } from './harness/openclaw-gateway.js';
import { startFrontDoor, startUnwrapper } from './harness/openclaw-proxies.js';
import { startPageServer } from './harness/page-server.js';
import { startScriptedModel } from './harness/scripted-model.js';
import { RED_PNG, SLOW_TEXT, projectFiles, scripts } from './openclaw-scripts.js';

describe('<agent-chat protocol="openclaw"> on the real Gateway', { skip: needsNode(24) }, () => {
  let model, unwrapper, gateway, portal, door, browser, chat;

  function open(name, token = gateway.token) {
    portal.pages.set(`/${name}.js`, `document.querySelector('agent-chat').token = ${JSON.stringify(token)}`);
    portal.pages.set(
      `/${name}`,
      `<agent-chat protocol="openclaw" endpoint="/agent"></agent-chat><script src="/${name}.js"></script>`,
    );
    return openChat(browser, `${door.url}/${name}`);
  }

  const withController = (act, value) => chat.page.locator('agent-chat').evaluate(act, value);
  const parts = async () => (await chat.transcript()).messages.flatMap((message) => message.parts);
  const outline = async () => (await parts()).map(({ id, text, status, answers }) => [id, text, status, answers]);

  async function finishesWith(text) {
    await chat.sees(text);
    await chat.idle();
  }

  async function survivesReload(text) {
    const live = await outline();
    await chat.page.reload();
    await finishesWith(text);
    await chat.page.waitForFunction(
      () => !globalThis.document.querySelector('agent-chat').controller.state.current.get().loading.get(),
    );
    assert.deepEqual(await outline(), live);
  }

  before(async () => {
    model = await startScriptedModel(scripts);
    unwrapper = await startUnwrapper(model.url, Object.keys(scripts));
    gateway = await startGateway(unwrapper.url, projectFiles);
    portal = await startPageServer();
    door = await startFrontDoor(portal.url, gateway.url);
    browser = await startBrowser();
    chat = await open('chat');
    // The Gateway's first run is slow.
    chat.page.setDefaultTimeout(45_000);
  });

  afterEach(() => {
    door.headers = {};
    assert.deepEqual(chat.faults, []);
  });

  after(() =>
    Promise.all([browser?.close(), ...[door, portal, gateway, unwrapper, model].map((server) => server?.stop())]),
  );

  it('shows a plan, keeps an approval over a reload, and runs only what was allowed', async () => {
    await chat.send('Check the project');
    await chat.sees('touch allowed.txt', 'agent-approval-panel');
    const thoughts = (await parts()).flatMap(({ type, text }) => (type === 'reasoning' ? text : []));
    assert.deepEqual(thoughts, ['First a plan.', 'Now the command.']);
    await chat.page.reload();
    await chat.sees('Run the check', 'agent-todo-card');
    await chat.decide('Allow');
    await chat.sees('rm keep.txt', 'agent-approval-panel');
    await chat.decide('Deny');
    await finishesWith('The check is done.');
    for (const name of ['allowed.txt', 'keep.txt']) assert.ok(existsSync(join(gateway.directory, name)), name);
    const shown = (await parts()).filter(({ hidden }) => !hidden).map(({ text, status }) => text ?? status);
    const expected = ['First a plan.', 'Planning.', 'Now the command.', 'completed', 'denied', 'The check is done.'];
    assert.deepEqual(shown.slice(1), expected);
    await survivesReload('The check is done.');
  });

  it('answers a question after a reload', async () => {
    await chat.send('Ask me');
    await chat.sees('Which database?', 'agent-question-form');
    await chat.page.reload();
    await chat.page.getByRole('radio', { name: 'Postgres' }).check();
    await chat.button('Submit').click();
    await finishesWith('You chose Postgres.');
    await survivesReload('You chose Postgres.');
  });

  it("sends a file, and shows a tool's image and the agent's own with the answer", async () => {
    const url = `data:image/png;base64,${RED_PNG.toString('base64')}`;
    const prompt = { text: 'Look at the picture', files: [{ name: 'mine.png', mediaType: 'image/png', url }] };
    assert.ok(await withController(({ controller }, prompt) => controller.send(prompt), prompt));
    await finishesWith('It is red.');
    // The agent's own image is the last of four to be drawn.
    await chat.page.locator('agent-attachment canvas').nth(3).waitFor({ timeout: 15_000 });
    const { parts: answer } = (await chat.transcript()).messages.at(-1);
    assert.deepEqual(
      answer.map((part) => part.url ?? part.type),
      ['tool', 'text', url, url],
    );
    await survivesReload('It is red.');
    await chat.page.locator('agent-attachment canvas').nth(1).waitFor();
  });

  it('loses and doubles nothing over a cut link and a reload, and takes a follow-up', async () => {
    await chat.send('Count slowly');
    await chat.sees('w2');
    door.cut();
    await chat.sees('w12');
    await chat.page.reload();
    await chat.sees('w14');
    assert.ok(await withController(({ controller }) => controller.send('Change course')));
    await finishesWith('Course changed.');
    const texts = (await parts()).flatMap(({ text }) => text ?? []);
    assert.deepEqual(texts.slice(-5), [
      'Count slowly',
      'Reading first.',
      SLOW_TEXT,
      'Change course',
      'Course changed.',
    ]);
    await survivesReload('Course changed.');
  });

  it('shows a subagent, and the answer that follows it', async () => {
    await chat.send('Hand it over');
    await chat.sees('Reader', 'agent-subagent-card');
    await finishesWith('The reader is back.');
    await survivesReload('The reader is back.');
    const card = (await parts()).find(({ type }) => type === 'subagent');
    const child = await withController(({ controller }, id) => controller.transcript(id), card.id);
    assert.equal(card.status, 'completed');
    assert.equal(child.messages.at(-1).parts.at(-1).text, 'The note says to keep it.');
  });

  it('pages through the same history', async () => {
    const whole = await outline();
    const id = await withController(({ controller }) => controller.sessionId);
    portal.pages.set(
      '/paged',
      `<agent-chat protocol="openclaw" endpoint="/agent" session="${id}" options='{"pageSize":5}'></agent-chat><script src="/chat.js"></script>`,
    );
    await chat.page.goto(`${door.url}/paged`);
    await chat.sees('The reader is back.');
    await chat.page.waitForFunction(() => {
      const { controller } = globalThis.document.querySelector('agent-chat');
      const { cursor, loading } = controller.state.current.get();
      void controller.loadOlder();
      return !cursor.get() && !loading.get();
    });
    assert.deepEqual(await outline(), whole);
  });

  it('stops a run on a chosen model, then lists, renames and deletes its session', async () => {
    await withController(async ({ controller }) => {
      await controller.openSession();
      await controller.send({ text: 'Never end', model: 'mock/two', thinkingLevel: 'off' });
    });
    await chat.sees('w2');
    await chat.button('Stop').click();
    await chat.idle();
    const seen = await withController(async ({ controller }) => {
      const id = controller.sessionId;
      const { outcome } = controller.transcript().messages.at(-1);
      const done = [await controller.loadCatalog(), await controller.renameSession(id, 'Counting')];
      await controller.refresh();
      const listed = controller.sessions().find((session) => session.id === id);
      done.push(await controller.deleteSession(id));
      await controller.refresh();
      const { models, commands } = controller.state.catalog.get();
      return {
        outcome,
        done,
        listed: [listed.title, listed.model, listed.thinkingLevel],
        kept: controller.sessions().some((session) => session.id === id),
        models: models.map((offer) => offer.id),
        hasThink: commands.some((offer) => offer.id === 'think'),
      };
    });
    assert.deepEqual(seen, {
      outcome: 'cancelled',
      done: [true, true, true],
      listed: ['Counting', 'mock/two', 'off'],
      kept: false,
      models: ['mock/one', 'mock/two'],
      hasThink: true,
    });
    await chat.send('/think low');
    await finishesWith('Thinking level set to low.');
  });

  it('explains a wrong token and a foreign origin', async () => {
    await (await open('wrong', 'not-the-token')).sees('token mismatch');
    door.headers = { origin: 'https://other.example' };
    await (await open('foreign')).sees('gateway.controlUi.allowedOrigins');
  });

  it('gives a remote browser the command that pairs it', async () => {
    door.headers = { 'x-forwarded-for': '192.0.2.7', origin: 'https://portal.example' };
    const remote = await open('remote');
    const notice = await remote.page
      .getByText('openclaw devices approve')
      .filter({ visible: true })
      .first()
      .textContent();
    await gateway.command(/openclaw (devices approve \S+)/.exec(notice)[1].split(' '));
    await remote.send('Change course');
    await remote.sees('Course changed.');
  });
});
