import { expect, waitUntil } from '@open-wc/testing';
import { createAdapter } from '../../src/adapters/pi-web/index.js';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { replay } from '../../src/testing/index.js';
import { loadFrames } from '../support/recordings.js';
import { Network } from './contract/network.js';
import { simulate } from './pi-web-server.js';

describe('pi-web, on a synthetic server', () => {
  let network, server, chat;
  const session = () => chat.state.current.get();
  const until = (read) => waitUntil(read, `${read}`, { interval: 5, timeout: 10_000 });
  const reaches = (status) => until(() => session().run.get()?.status === status);
  const partsOf = (type) => chat.transcript().messages.flatMap(({ parts }) => parts.filter((p) => p.type === type));
  const sent = (path) => server.requests.findLast((request) => request.path === path);
  const choice = { title: 'Which?', mode: 'multiple', allowCustom: true, options: [{ id: 'a', label: 'A' }] };

  function load(options = server.options) {
    chat?.disconnect();
    chat = new AgentController(createAdapter({ endpoint: network.url, options }), { storage: { name: 'pi-web' } });
  }

  beforeEach(() => (server = simulate((network = new Network()))));
  afterEach(() => {
    chat?.disconnect();
    network.restore();
    sessionStorage.clear();
  });

  it('replays a retry, reasoning, a repeated event, a question and an artifact', async () => {
    chat = await replay('pi-web', await loadFrames('pi-web', 'synthetic-question'));
    expect(partsOf('text').map(({ text }) => text)).to.eql([
      'Write the report.',
      '<thinking>One</thinking> question.',
      'Done.',
    ]);
    expect(partsOf('reasoning').map(({ text }) => text)).to.eql(['Ask first.']);
    expect(partsOf('retry')[0]).to.include({ status: 'completed', reason: 'Overloaded' });
    expect(partsOf('question')[0].answers).to.eql([['md']]);
    expect(partsOf('tool').map(({ status, outputLines }) => [status, outputLines])).to.eql([
      ['completed', undefined],
      ['timeout', 900],
    ]);
    expect([session().run.get().status, session().spent.get().input, session().context.get().max]).to.eql([
      'completed',
      220,
      undefined,
    ]);
    expect(session().artifacts.last).to.include({ name: 'a.md', callId: 'w' });
  });

  it('offers only what has a route, and refuses a route that is wrong', () => {
    const methods = (routes) => Object.keys(createAdapter({ options: { routes } }));
    const basic = ['connect', 'send', 'stop', 'answerQuestion', 'readArtifact'];
    expect(methods({ models: 'GET /m' })).to.have.members(basic);
    expect(methods({ history: 'GET /h', approval: 'POST /a' })).to.have.members([
      ...basic,
      'loadSession',
      'loadOlder',
      'answerApproval',
    ]);
    expect(() => methods({ histroy: 'GET /h' })).to.throw('"routes.histroy"');
    expect(() => methods({ history: '/h' })).to.throw('a method and a path');
  });

  it('keeps reading after a pause is accepted', async () => {
    load();
    server.routes['POST /api/chat/pause'] = () => ({ status: 202 });
    await chat.send('go');
    await chat.stop();
    server.say('Still');
    await until(() => partsOf('text').length === 2);
    expect(session().run.get()).to.include({ status: 'running', stopping: true });
    server.end('ABORTED', 'cancelled');
    await reaches('cancelled');
  });

  for (const [name, options] of [
    ['the server', undefined],
    ['the tab', {}],
  ]) {
    it(`continues from a question that ${name} kept over a reload`, async () => {
      load(options);
      await chat.send('go');
      server.question(choice);
      await reaches('suspended');
      load(options);
      await until(() => chat.state.requests.last);
      expect(await chat.answerQuestion({ id: 'q1', answers: [['a', 'and this']] })).to.equal(true);
      expect(sent('/api/chat/continue').body).to.eql({
        sessionId: chat.sessionId,
        requestId: 'q1',
        selections: ['a'],
        customInput: 'and this',
      });
      server.finish();
      await reaches('completed');
      expect(partsOf('tool').map(({ status, outputLines }) => [status, outputLines])).to.eql([['completed', 7]]);
    });
  }

  it('answers a form of several pages, each under its own id', async () => {
    load();
    await chat.send('go');
    const questions = [
      { id: 'kind', ...choice },
      { id: 'when', label: 'When?', type: 'DATE', required: false },
      { id: 'count', label: 'How many?', type: 'number', min: 1 },
      { id: 'sure', title: 'It cannot be undone', mode: 'confirm' },
    ];
    server.question({ title: 'Export', mode: 'form', questions });
    await reaches('suspended');
    const { request } = chat.state.requests.last;
    expect(request.questions.map(({ type, optional }) => [type, optional])).to.eql([
      ['multiple', false],
      ['date', true],
      ['number', false],
      ['confirm', false],
    ]);
    const answers = [['a', 'Mine'], [], ['3'], ['true']];
    await chat.answerQuestion({ id: 'q1', answers });
    expect(sent('/api/chat/continue').body.answers).to.eql([
      { id: 'kind', selections: ['a'], customInput: 'Mine' },
      { id: 'when', selections: [] },
      { id: 'count', selections: [], customInput: '3' },
      { id: 'sure', selections: ['true'] },
    ]);
    server.finish();
    await reaches('completed');
    expect(partsOf('question').map((receipt) => receipt.answers)).to.eql([answers]);
  });

  it('takes a new prompt once a question has timed out', async () => {
    load();
    await chat.send('go');
    server.question({ ...choice, timeoutMs: 50 });
    await until(() => partsOf('question').length);
    expect(partsOf('question')[0].outcome).to.equal('expired');
    expect(await chat.send('next')).to.equal(true);
    expect(partsOf('tool').map(({ status }) => status)).to.eql(['interrupted']);
  });

  it('withdraws an open question when the user stops', async () => {
    load();
    await chat.send('go');
    server.question(choice);
    await reaches('suspended');
    await chat.stop();
    await reaches('cancelled');
    expect(sent('/api/chat/continue').body).to.deep.include({ cancelled: true, selections: [] });
  });

  it('fails a run whose stream is lost if there is no history to follow it by', async () => {
    load({});
    await chat.send('go');
    network.cut();
    await reaches('failed');
    expect(session().notices.last.code).to.equal('unreachable');
  });

  it('shows nothing twice when a stream is lost after a retry', async () => {
    load();
    await chat.send('go');
    server.emit('message_start', { message: { role: 'ASSISTANT' } });
    server.emit('model_retry', { delayMs: 5 });
    server.say('Once');
    await until(() => partsOf('text').length === 2);
    network.cut();
    server.finish();
    await reaches('completed');
    expect(partsOf('text').map(({ text }) => text)).to.eql(['go', 'Once']);
  });

  it('says why it cannot offer an approval that has no route', async () => {
    load({});
    await chat.send('go');
    server.ask('make deploy');
    await until(() => session().notices.last?.message.includes('"routes.approval"'));
    expect(chat.state.requests.ids).to.eql([]);
  });

  it('lists the other files of a call, and never shows one as another', async () => {
    const artifacts = ['a', 'bb'].map((name) => ({
      id: 'c',
      name,
      path: name,
      size: name.length,
      mimeType: 'text/plain',
    }));
    server.routes['GET /api/artifacts'] = () => ({ json: { artifacts } });
    server.routes['GET /api/artifacts/c/content'] = () => ({ json: { content: btoa('A'), encoding: 'base64' } });
    load();
    await chat.send('go');
    server.tool('made', { artifact: artifacts[0] });
    await until(() => session().artifacts.ids.length === 2);
    const [first, second] = session().artifacts.ids;
    expect(await (await chat.readArtifact(first)).text()).to.equal('A');
    expect(await chat.readArtifact(second)).to.equal(undefined);
    expect(session().notices.last.message).to.include('shares its id');
  });

  it("uses the host's routes and names for sessions, pages, models and events", async () => {
    const page = (id, next) => ({
      json: {
        items: [
          { id, role: 'USER', content: id },
          { id: `${id}!`, role: 'ASSISTANT', content: 'ok' },
        ],
        next,
      },
    });
    Object.assign(server.routes, {
      'GET /s': () => ({ json: [{ id: 'x', title: 'Old' }] }),
      'GET /s/x': ({ query }) => (query.before ? page('first') : page('second', 'c1')),
      'PATCH /s/x': () => ({ json: {} }),
      'DELETE /s/x': () => ({ json: {} }),
      'GET /m': () => ({ json: [{ id: 'big' }] }),
      'PUT /m': () => ({ json: {} }),
    });
    const history = {
      route: 'GET /s/{sessionId}',
      send: ({ cursor }) => ({ before: cursor }),
      read: ({ items, next }) => ({ messages: items, cursor: next }),
    };
    const routes = {
      history,
      sessions: 'GET /s',
      renameSession: 'PATCH /s/{sessionId}',
      deleteSession: 'DELETE /s/{sessionId}',
      models: 'GET /m',
      switchModel: 'PUT /m',
    };
    load({ routes, events: { token: 'message_update' } });
    await chat.refresh();
    await chat.openSession(chat.sessions()[0].id);
    await chat.loadOlder();
    await chat.loadCatalog();
    await chat.send({ text: 'go', model: chat.state.catalog.get().models[0].id });
    expect(sent('/m').body).to.eql({ sessionId: 'x', model: 'big' });
    server.emit('token', { data: { delta: 'nested' } });
    await until(() => `${partsOf('text').map(({ text }) => text)}` === 'first,ok,second,ok,go,nested');
    await chat.renameSession('x', 'New');
    expect(sent('/s/x').body).to.eql({ title: 'New' });
    expect([await chat.deleteSession('x'), sent('/s/x').method]).to.eql([true, 'DELETE']);
  });

  it('takes the events of a run that numbers them afresh', async () => {
    load();
    for (const word of ['One', 'Two']) {
      await chat.send('go');
      server.emit('message_update', { eventId: '1', delta: word });
      await until(() => partsOf('text').at(-1).text === word);
      server.finish();
      await reaches('completed');
    }
  });

  it("keeps a question whose route is wrong, and gives up only on the server's own 404", async () => {
    load();
    await chat.send('go');
    server.question(choice);
    await reaches('suspended');
    async function refusedWith(message) {
      server.routes['POST /api/chat/continue'] = () => ({ status: 404, json: { message } });
      await chat.answerQuestion({ id: 'q1', answers: [['a']] });
      return [chat.state.requests.ids.length, session().notices.last.code];
    }
    expect(await refusedWith('No route')).to.eql([1, 'configuration']);
    expect(await refusedWith('Unknown request')).to.eql([0, 'expired']);
  });

  it('never shows one command for an approval whose id has passed to another', async () => {
    load();
    await chat.send('go');
    const commands = () => `${chat.state.requests.values().map(({ request }) => request.command)}`;
    server.ask('ls');
    await until(() => commands() === 'ls');
    server.emit('approval_required', { id: 'a1', command: 'make deploy' });
    await until(() => commands() === 'make deploy');
    server.routes['GET /api/history'] = () => ({ json: { messages: [], running: true, pendingApproval: null } });
    network.cut();
    await until(() => commands() === '');
    expect(server.decisions).to.eql([]);
  });

  it('fetches the list of files one request at a time, however many are made', async () => {
    const replies = [];
    server.routes['GET /api/artifacts'] = () => new Promise((resolve) => replies.push(resolve));
    load({});
    await chat.send('go');
    for (let count = 0; count < 20; count++) server.tool('made', { artifact: { id: `c${count}` } });
    server.finish();
    await reaches('completed');
    await until(() => replies.length);
    replies[0]({ json: [] });
    await until(() => replies[1]);
    replies[1]({ json: [{ id: 'more' }] });
    await until(() => session().artifacts.ids.length === 21);
    expect(replies).to.have.length(2);
  });
});
