import { expect } from '@open-wc/testing';
import { until } from '../support/dom.js';
import {
  answer,
  busy,
  connect,
  event,
  open,
  opencodeMock,
  prompt,
  sessionRoutes,
  status,
  textPart,
} from './opencode-mock.js';

const ids = (chat) =>
  chat.controller
    .sessions()
    .map(({ id }) => id)
    .sort();

describe('opencode sessions and commands (synthetic server)', () => {
  it('lists roots with their status and requests, then follows the folder', async () => {
    const mock = await opencodeMock({
      ...busy('s'),
      'GET /session': { json: [{ id: 's' }, { id: '__proto__' }, { id: 'child', parentID: 's' }] },
      'GET /permission': { json: [{ id: 'p', sessionID: 's' }] },
    });
    const chat = connect(mock.url);
    await chat.controller.refresh();
    expect(ids(chat)).to.deep.equal(['__proto__', 's']);
    expect([chat.controller.state.session('s').run.get().status, chat.requests().length]).to.deep.equal(['running', 1]);
    await mock.write(event('session.created', { sessionID: 'new', info: { id: 'new' } }));
    await until(() => ids(chat).includes('new'));
    await mock.route({ 'GET /session': { json: [{ id: 's' }, { id: 'missed' }] } });
    await mock.cut();
    await until(() => `${ids(chat)}` === 'missed,s');
    await mock.route({ 'GET /session': { json: {} } });
    await chat.controller.refresh();
    expect([ids(chat), chat.shown().notices.last.code]).to.deep.equal([['missed', 's'], 'malformed']);
  });

  it('offers agents and commands where the portal blocks the models', async () => {
    const mock = await opencodeMock({
      'GET /config/providers': { status: 403 },
      'GET /agent': {
        json: [{ name: 'build' }, { name: 'title', hidden: true }, { name: 'explore', mode: 'subagent' }],
      },
      'GET /command': { json: [{ name: 'init' }] },
    });
    const { controller } = await open(mock);
    expect(await controller.loadCatalog()).to.equal(true);
    expect(JSON.stringify(controller.state.catalog.get())).to.equal(
      '{"agents":[{"id":"build"}],"commands":[{"id":"init"}]}',
    );
    const asked = (await mock.requests('GET /config/providers')).length;
    const listed = await open(mock, { contextWindow: 1000, models: [{ id: 'p/m' }] });
    await listed.controller.loadCatalog();
    expect(listed.controller.state.catalog.get().models).to.deep.equal([{ id: 'p/m' }]);
    expect(await mock.requests('GET /config/providers')).to.have.length(asked);
  });

  it('gives a refused command back, and waits for a slow one past the request time-out', async () => {
    const mock = await opencodeMock({ 'POST /session/s/command': { status: 500 } });
    const chat = await open(mock, { requestTimeoutMs: 1000 });
    const command = { text: '/review main', command: 'review' };
    expect(await chat.controller.send(command)).to.equal(false);
    expect(chat.shown().draft.get()).to.equal('/review main');
    await mock.route({ 'POST /session/s/command': { json: {}, delay: 1200 } });
    expect(await chat.controller.send(command)).to.equal(true);
    expect((await mock.requests('POST /session/s/command'))[0].body).to.include({
      command: 'review',
      arguments: 'main',
    });
  });

  it("hides what is reverted and the server's own prompts, and follows another client's unrevert", async () => {
    const mock = await opencodeMock({
      ...sessionRoutes('s', [prompt('u', 'Go')]),
      'GET /session/s': { json: { id: 's', revert: { messageID: 'u' } } },
    });
    const hidden = (chat) => `${chat.controller.transcript().messages.map(({ hidden }) => !!hidden)}`;
    const chat = await open(mock);
    expect(hidden(chat)).to.equal('true');
    await mock.write(event('session.updated', { info: { id: 's' } }));
    await until(() => hidden(chat) === 'false');
    await mock.route(sessionRoutes('s'));
    const fresh = await open(mock);
    const part = { ...textPart('t', 'Continue', 2), synthetic: true };
    await mock.write(
      event('message.updated', { info: { id: 'a', role: 'user' } }) + event('message.part.updated', { part }),
    );
    await until(() => hidden(fresh) === 'true');
  });

  it('leaves out a file whose changes cancel out', async () => {
    const turn = (id, ...diffs) => ({ info: { id, role: 'user', summary: { diffs } } });
    const swap = (file, from, to) => ({
      file,
      status: 'modified',
      patch: `--- ${file}\n+++ ${file}\n@@ -1,1 +1,1 @@\n-${from}\n+${to}\n`,
    });
    const mock = await opencodeMock(
      sessionRoutes('s', [
        turn('1', swap('back', 'a', 'b'), swap('on', 'a', 'b'), { file: 'scratch', status: 'added' }),
        turn('2', swap('back', 'b', 'a'), swap('on', 'b', 'c'), { file: 'scratch', status: 'deleted' }),
      ]),
    );
    const chat = await open(mock);
    await chat.controller.loadChanges();
    const { changes } = chat.shown().info.get();
    expect(changes.map(({ path }) => path)).to.deep.equal(['on']);
    expect(changes[0].diff).to.include('-a\n+c');
  });

  it('polls a run whose events do not come, and ends it as the server has', async () => {
    const mock = await opencodeMock(busy('s'));
    const chat = await open(mock, { pollIntervalMs: 30 });
    await mock.route(sessionRoutes('s', [prompt('u', 'Go'), answer([textPart('t', 'So far', 2)])]));
    await until(() => chat.texts()[1] === 'So far');
    expect(chat.run()).to.equal('running');
    await mock.route(busy());
    await until(() => chat.run() === 'completed');
  });

  it('reports a run as stalled when the server says nothing of it', async () => {
    const mock = await opencodeMock();
    const chat = await open(mock, { pollIntervalMs: 30, stallTimeoutMs: 100 });
    await mock.route({ 'GET /session/status': { status: 503 } });
    await mock.write(status('busy'));
    await until(() => chat.run() === 'failed');
    expect(chat.shown().notices.last.code).to.equal('stalled');
  });

  it("offers the host's agent and thinking level as the defaults", async () => {
    const mock = await opencodeMock({
      'GET /config/providers': {
        json: { providers: [{ id: 'p', models: { a: { variants: { high: {} } }, b: { variants: { low: {} } } } }] },
      },
      'GET /agent': { json: [{ name: 'build' }, { name: 'docs' }, { name: 'plan' }] },
      'GET /command': { json: [] },
    });
    const { controller } = await open(mock, { agent: 'plan', thinkingLevel: 'high' });
    await controller.loadCatalog();
    const { agents, models } = controller.state.catalog.get();
    expect(agents.map(({ id }) => id)).to.deep.equal(['plan', 'build', 'docs']);
    expect(models.map((model) => model.defaultThinkingLevel)).to.deep.equal(['high', 'default']);
  });
});
