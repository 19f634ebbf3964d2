import { expect, waitUntil } from '@open-wc/testing';
import { loadAdapter } from '../../src/adapters/registry.js';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { Network } from './contract/network.js';
import { socketIoServer } from './netaclaw-server.js';

describe('the NetaClaw adapter', () => {
  let network, server, commands, controller, reply, refusal;
  const until = (read) => waitUntil(read, `${read}`, { interval: 2, timeout: 8000 });
  const session = () => controller.state.current.get();
  const status = () => session().run.get()?.status;
  const texts = () => controller.transcript().messages.map(({ parts }) => parts.map(({ text }) => text).join(''));
  const emit = (type, data = {}, sessionId = 's') => server.emit({ type, sessionId, data });

  function open(options = {}, connectOptions?) {
    const settings = {
      endpoint: `${network.url}/agent/`,
      token: 'the-secret',
      headers: () => undefined,
      options: { reconnectDelayMs: 2, ...options },
    };
    controller = new AgentController(loadAdapter('netaclaw', settings), connectOptions);
  }

  async function send(prompt) {
    const chats = () => commands.filter(({ type }) => type !== 'set_thinking_level').length;
    const before = chats();
    expect(await controller.send(prompt)).to.equal(true);
    await until(() => chats() > before);
  }

  async function finish(id = 's') {
    server.emit({ type: 'done', sessionId: id });
    await until(() => status() === 'completed');
  }

  beforeEach(() => {
    network = new Network();
    commands = [];
    reply = refusal = undefined;
    server = socketIoServer(network, {
      onCommand: (command) => commands.push(command) && reply,
      refuse: (auth) => refusal?.(auth),
    });
  });

  afterEach(() => {
    controller.disconnect();
    network.restore();
    sessionStorage.clear();
  });

  it('offers only sending by default, takes its id from done, and keeps the chat over a reload', async () => {
    const storage = { name: 'netaclaw' };
    open({}, { storage });
    await send('one');
    const methods = [
      'stop',
      'answerApproval',
      'answerQuestion',
      'followUp',
      'loadSession',
      'listSessions',
      'loadCatalog',
    ];
    expect(methods.filter((method) => controller.can(method))).to.eql([]);
    server.emit({ type: 'token', data: { text: 'a' } });
    await finish();
    controller.disconnect();
    open({}, { storage });
    await until(() => texts().length);
    await send('two');
    expect([texts(), commands.map(({ sessionId }) => sessionId)]).to.eql([
      ['one', 'a', 'two'],
      [undefined, 's'],
    ]);
    expect(network.addresses[0]).to.equal('ws://backend.test/agent/socket.io/?EIO=4&transport=websocket');
  });

  it("never sends an id of its own, nor takes another session's", async () => {
    open();
    await until(() => server.links.size);
    emit('token', { text: 'x' }, 'other');
    await until(() => controller.state.sessions.get('other'));
    await send('one');
    emit('token', { text: 'y' }, 'other');
    server.emit({ type: 'error', message: 'Busy' });
    await until(() => status() === 'failed');
    await send('two');
    expect([texts(), commands[1].sessionId]).to.eql([['one', 'two'], undefined]);
  });

  it('takes the new id that done gives to a chat that the server had forgotten', async () => {
    open({}, { session: 'old' });
    await send('one');
    server.emit({ type: 'token', text: 'a' });
    await finish('new');
    expect([controller.sessions().map(({ id }) => id), texts()]).to.eql([['new'], ['one', 'a']]);
  });

  for (const sessionId of ['s', undefined]) {
    it(`gives a stalled new chat its late answer, in frames ${sessionId ? 'with' : 'without'} an id`, async () => {
      open({ stallTimeoutMs: 200 });
      await send('one');
      await until(() => status() === 'failed');
      await controller.openSession('other');
      server.emit({ type: 'token', sessionId, text: 'late' });
      server.emit({ type: 'done', sessionId: 's' });
      await until(() => controller.state.sessions.get('s')?.run.get()?.status === 'completed');
      expect(texts()).to.eql([]);
      await controller.openSession('s');
      expect(texts()).to.eql(['one', 'late']);
    });
  }

  it('runs one chat at a time on a server whose text names no session', async () => {
    open({}, { session: 's' });
    await send('one');
    server.emit({ type: 'token', text: 'a' });
    await until(() => texts()[1]);
    await controller.openSession();
    expect([await controller.send('two'), session().draft.get()]).to.eql([false, 'two']);
    server.emit({ type: 'token', text: 'b' });
    await controller.openSession('s');
    await finish();
    expect(texts()).to.eql(['one', 'ab']);
    await controller.openSession();
    await send('two');
  });

  it('does not bring back a chat that was deleted in mid-answer', async () => {
    open();
    await send('one');
    emit('token', { text: 'a' });
    await until(() => texts()[1]);
    await controller.deleteSession('s');
    emit('token', { text: 'b' });
    server.emit({ type: 'error', message: 'Gone' });
    emit('token', { text: 'x' }, 'other');
    await until(() => controller.state.sessions.get('other'));
    expect([controller.sessions().map(({ id }) => id), session().notices.ids]).to.eql([['other'], []]);
  });

  it('sets the thinking level only where the server would store it on the right session', async () => {
    open();
    await send({ text: 'a', thinkingLevel: 'high' });
    await finish();
    await controller.openSession();
    await send({ text: 'b', thinkingLevel: 'off' });
    await finish('t');
    await until(() => commands.length === 5);
    expect(commands.map(({ data, content }) => data?.level ?? content)).to.eql(['high', 'a', 'high', 'b', 'off']);
    expect([commands[0], commands[3].thinkLevel]).to.eql([
      { type: 'set_thinking_level', data: { level: 'high' } },
      'off',
    ]);
  });

  it('gives a prompt back for an unknown level, too large a file, or a refusal', async () => {
    open({ acknowledges: true });
    reply = { error: 'No quota' };
    for (const [fields, cause] of [
      [{ thinkingLevel: 'ultra' }, 'must be one of'],
      [{ files: [{ name: 'a', url: 'x'.repeat(1e6) }] }, '1000000 bytes'],
      [{}, 'No quota'],
    ]) {
      expect(await controller.send({ text: 'keep', ...fields })).to.equal(false);
      expect(session().notices.last.message).to.include(cause);
      expect(session().draft.get()).to.equal('keep');
    }
    expect(commands).to.have.length(1);
  });

  it("takes the host's names, and the host's socket without closing it", async () => {
    const socket = (await import('socket.io-client')).io(network.url, { transports: ['websocket'], auth: {} });
    const names = {
      serverEvent: 'agent',
      chat: 'ask',
      contentField: 'q',
      textFields: ['piece'],
      attachmentsField: 'files',
    };
    open({ names, socket: () => socket, agent: 'helper' });
    await send({ text: 'one', files: [{ name: 'a.txt', url: 'data:,a' }] });
    server.emit({ type: 'token', piece: 'a' }, 'agent');
    await until(() => texts()[1] === 'a');
    controller.disconnect();
    expect(commands).to.eql([{ type: 'ask', q: 'one', agentId: 'helper', files: [{ name: 'a.txt', url: 'data:,a' }] }]);
    expect([socket.connected, socket.listeners('agent'), network.addresses.length]).to.eql([true, [], 1]);
    socket.close();
  });

  it('names a refused token without quoting it', async () => {
    refusal = ({ token }) => `Bad token ${token}`;
    open();
    await until(() => controller.state.connection.get().status === 'failed');
    expect(controller.state.connection.get().problem).to.include({ code: 'unauthorized', message: 'Bad token …' });
  });

  it('refuses a frame past the limit, warns of the gap, and frees a stalled run', async () => {
    const codes = [];
    open({ maxFrameSize: 200, stallTimeoutMs: 1000 });
    controller.onReport(({ problem }) => codes.push(problem.code));
    await send('one');
    emit('token', { text: 'x'.repeat(200) });
    await until(() => status() === 'failed');
    expect([codes, texts()]).to.eql([['too-large', 'stalled'], ['one']]);
    expect(session().notices.get('warning').message).to.include('may be missing');
  });

  it('recovers from a history that holds only finished answers, and keeps streamed text until then', async () => {
    const messages = [{ id: 1, role: 'user', content: 'one' }];
    let fetches = 0;
    open({ routes: { history: async () => (fetches++, [...messages]) }, catchUpIntervalMs: 2 });
    await send('one');
    emit('token', { text: 'a' });
    await until(() => texts()[1]);
    network.cut();
    await until(() => fetches === 1);
    emit('token', { text: 'c' });
    await until(() => fetches === 2);
    expect([texts(), status()]).to.eql([['one', 'a'], 'running']);
    messages.push({ id: 2, role: 'assistant', content: 'abc' });
    await finish();
    expect(texts()).to.eql(['one', 'abc']);
  });

  it('lists sessions and the catalog, with the token as a bearer', async () => {
    const replies = {
      '/agent/list': [
        { id: 7, title: 'Seven', isRunning: true, lastMessage: 'Hi', todoSummary: { total: 3, completed: 1 } },
      ],
      '/agent/offers': { agents: [{ id: 1, name: 'One' }], thinking: { supported: true, levels: ['low', 'max'] } },
    };
    network.onRequest = ({ path, headers }) =>
      headers.authorization === 'Bearer the-secret' ? { json: replies[path] } : undefined;
    open({ routes: { sessions: '/list', catalog: '/offers' } });
    await Promise.all([controller.refresh(), controller.loadCatalog()]);
    const listed = controller.state.sessions.get('7');
    expect(listed.info.get()).to.eql({ title: 'Seven', preview: 'Hi', todoProgress: { completed: 1, total: 3 } });
    expect(listed.run.get().status).to.equal('running');
    expect(controller.state.catalog.get().agents[0]).to.include({ id: '1', label: 'One' });
    await send({ text: 'a', thinkingLevel: 'max' });
  });

  it('takes a route with a query, and no id that would lead to another route', async () => {
    const asked = [];
    network.onRequest = ({ path, query }) => asked.push([path, query]) && { json: [] };
    open({ routes: { history: '/sessions/:id/messages?limit=5' } }, { session: 'a/b' });
    await until(() => asked.length);
    await controller.openSession('..');
    expect(asked).to.eql([['/agent/sessions/a%2Fb/messages', { limit: '5' }]]);
    expect(session().notices.last.code).to.equal('malformed');
  });

  it('lists its own agent first', async () => {
    open({ agent: 'b', routes: { catalog: async () => ({ agents: [{ id: 'a' }, { id: 'b' }] }) } });
    await controller.loadCatalog();
    expect(controller.state.catalog.get().agents.map(({ id }) => id)).to.eql(['b', 'a']);
  });

  it('retires an approval that history no longer lists', async () => {
    const stored = { isRunning: true, messages: [], approvals: [{ id: 'a' }, { id: 'b' }] };
    const names = { approvalRequest: 'approval', approvalAnswer: 'approve' };
    const pending = () => controller.state.requests.values().map(({ request }) => request.id);
    open({ names, routes: { history: async () => stored } }, { session: 's' });
    await until(() => pending().length === 2);
    stored.approvals.shift();
    await controller.loadSession();
    expect(pending()).to.eql(['b']);
  });

  it('refuses one name of an approval without the other', async () => {
    open({ names: { approvalRequest: 'approval' } });
    await until(() => controller.state.connection.get().status === 'failed');
    expect(controller.state.connection.get().problem.message).to.include('approvalAnswer');
  });
});
