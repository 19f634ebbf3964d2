import { expect, waitUntil } from '@open-wc/testing';
import { createAdapter } from '../../src/adapters/codex/index.js';
import { toFileChange } from '../../src/adapters/codex/patches.js';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { simulateCodex } from './codex-simulator.js';
import { Network } from './contract/network.js';

// Every frame here is synthetic, in the shapes of Codex's generated types.
describe('the codex adapter', () => {
  let network, codex, chat;
  const chats = [];

  const until = (read) => waitUntil(read, `${read}`, { interval: 2, timeout: 5000 });
  const session = () => chat.state.current.get();
  const status = () => session().run.get()?.status;
  const parts = (type, id) =>
    chat.transcript(id).messages.flatMap(({ parts }) => parts.filter((part) => part.type === type));
  const texts = (id) => parts('text', id).map(({ text }) => text);
  const request = () => chat.state.requests.last?.request;
  const paramsOf = (name) => codex.calls.findLast(({ method }) => method === name).params;
  const finish = () => (codex.finish(), until(() => status() === 'completed'));

  function open(options, id) {
    const adapter = createAdapter({ endpoint: network.url, token: 't', options: { reconnectDelayMs: 2, ...options } });
    chats.push((chat = new AgentController(adapter, { session: id })));
  }

  async function ask(method, params) {
    codex.request(method, params);
    await until(request);
    return request();
  }

  beforeEach(() => {
    network = new Network();
    codex = simulateCodex(network);
    open();
  });

  afterEach(() => {
    for (const each of chats.splice(0)) each.disconnect();
    network.restore();
  });

  for (const [code, cause] of [
    [4401, 'unauthorized'],
    [4403, 'forbidden'],
    [4404, 'configuration'],
  ]) {
    it(`names the cause when the relay closes with ${code}`, async () => {
      network.onSocket = (link) => link.close(code, 'Why');
      open();
      await until(() => chat.state.connection.get().status === 'failed');
      expect(chat.state.connection.get().problem).to.include({ code: cause, message: 'Why' });
    });
  }

  it('sends the choices inside a mode, since a mode overrules them', async () => {
    await chat.send({ text: 'go', agent: 'plan', thinkingLevel: 'high' });
    expect(paramsOf('turn/start').collaborationMode).to.eql({
      mode: 'plan',
      settings: { model: 'synthetic', reasoning_effort: 'high', developer_instructions: null },
    });
  });

  it('sends images and text files, and gives back a prompt with any other file', async () => {
    const pdf = { name: 'a.pdf', url: 'data:application/pdf;base64,/////w==' };
    expect(await chat.send({ text: 'see', files: [pdf] })).to.equal(false);
    expect([session().notices.last.message.slice(0, 5), session().draft.get()]).to.eql(['a.pdf', 'see']);
    const files = [
      { url: 'data:image/png;base64,AAAA' },
      { name: '注"释.md', url: 'data:text/markdown;base64,5L2g5aW9' },
    ];
    await chat.send({ text: 'see', files });
    await finish();
    expect(paramsOf('turn/start').input.map(({ url, text }) => url ?? text.includes('你好'))).to.eql([
      false,
      files[0].url,
      true,
    ]);
    expect([texts(), parts('file')[1].name]).to.eql([['see'], '注"释.md']);
  });

  describe('after a turn that asked in a message', () => {
    const colour = { title: 'Colour?', options: ['Blue', 'Green'] };
    async function asks(...questions) {
      await chat.send('go');
      codex.complete(codex.addItem({ type: 'agentMessage', id: 'q', text: 'Asked', delivery: 'async', questions }));
      await finish();
    }

    it('offers a form, also after a reload, and sends its answer as a prompt', async () => {
      await asks(colour);
      expect(request().questions[0].options).to.eql([{ label: 'Blue' }, { label: 'Green' }]);
      open({}, 't');
      await until(request);
      await chat.refresh();
      expect(await chat.answerQuestion({ id: request().id, answers: [['Green']] })).to.equal(true);
      await finish();
      expect([codex.prompts, texts(), parts('question'), request()]).to.eql([
        ['go', 'Green'],
        ['go', 'Asked', 'Green'],
        [],
        undefined,
      ]);
    });

    it('names each of several questions, and keeps the form if the prompt is refused', async () => {
      await asks(colour, { title: 'Name?', options: null });
      const answer = { id: request().id, answers: [['Blue'], ['Ada']] };
      const start = codex.methods['turn/start'];
      codex.methods['turn/start'] = () => new Error('Overloaded');
      expect(await chat.answerQuestion(answer)).to.equal(false);
      codex.methods['turn/start'] = start;
      await chat.answerQuestion(answer);
      expect(codex.prompts).to.eql(['go', 'Colour?\nBlue\n\nName?\nAda']);
    });

    it('withdraws the form when the user types an answer', async () => {
      await asks(colour);
      await chat.send('Red');
      await finish();
      expect([parts('question'), request()]).to.eql([[], undefined]);
    });

    it('sends nothing for a cancelled form, which stays away', async () => {
      await asks(colour);
      await chat.answerQuestion({ id: request().id });
      await chat.refresh();
      expect([codex.prompts, parts('question'), request()]).to.eql([['go'], [], undefined]);
    });
  });

  it('resumes a thread that a restarted server does not have in memory', async () => {
    const start = codex.methods['turn/start'];
    codex.methods['turn/start'] = (params) =>
      codex.calls.some(({ method }) => method === 'thread/resume') ? start(params) : new Error('thread not found: t');
    expect([await chat.send('go'), codex.prompts]).to.eql([true, ['go']]);
  });

  it('does not give back a prompt whose reply was lost', async () => {
    const start = codex.methods['turn/start'];
    codex.methods['turn/start'] = (params) => (network.cut(), start(params));
    expect([await chat.send('go'), session().draft.get(), texts(), status()]).to.eql([true, '', ['go'], 'running']);
  });

  it('steers a running turn, and keeps the text that this cuts off until a reload', async () => {
    await chat.send('go');
    codex.say('A');
    await until(() => texts().length === 2);
    await chat.send('also');
    codex.say('B');
    await finish();
    await chat.loadSession();
    expect([texts(), codex.turns.length]).to.eql([['go', 'A', 'also', 'B'], 1]);
    open({}, 't');
    await until(() => `${texts()}` === 'go,also,B');
  });

  it('pages history', async () => {
    for (const text of ['1', '2', '3']) await chat.send(text).then(finish);
    open({ pageSize: 2 }, 't');
    await until(() => `${texts()}` === '2,3' && !session().loading.get());
    await chat.loadOlder();
    expect([texts(), session().cursor.get()]).to.eql([['1', '2', '3'], undefined]);
  });

  it('keeps stopped text over a refetch, though history lacks it', async () => {
    await chat.send('go');
    codex.say('So far');
    await chat.stop();
    await chat.loadSession();
    expect(parts('text')[1]).to.include({ text: 'So far', interrupted: true });
  });

  it('replaces streamed output with the whole, and does not double it on a reconnect', async () => {
    await chat.send('go');
    const item = codex.addItem({ type: 'commandExecution', id: 'c', command: 'x', status: 'inProgress' });
    const print = (delta) => codex.emit('item/commandExecution/outputDelta', { itemId: 'c', delta });
    print('b');
    codex.emit('item/started', { item });
    print('bc');
    await until(() => parts('tool')[0]?.output === 'bc');
    codex.complete(item, { status: 'failed', aggregatedOutput: 'abc', exitCode: 2 });
    await until(() => parts('tool')[0].status === 'error');
    expect(parts('tool')[0]).to.include({ output: 'abc', exitCode: 2 });
  });

  it('reads an error that is raw JSON, and ends the run if the server never does', async () => {
    open({ recoveryTimeoutMs: 5 });
    await chat.send('go');
    const error = {
      message: '{"error":{"message":"No quota"}}',
      codexErrorInfo: { httpConnectionFailed: { httpStatusCode: 402 } },
    };
    codex.emit('error', { error, willRetry: false });
    await until(() => status() === 'failed');
    expect(session().notices.last).to.include({ message: 'No quota', status: 402 });
  });

  it('finds the end of a turn that was never announced', async () => {
    open({ pollIntervalMs: 10 });
    await chat.send('go');
    codex.turns[0].status = 'completed';
    await until(() => status() === 'completed');
  });

  it('never gives an answer to a new request with an old number', async () => {
    await chat.send('go');
    const method = 'item/commandExecution/requestApproval';
    const old = await ask(method, { itemId: 'a', command: 'ls' });
    network.cut();
    codex.requests.clear();
    codex.request(method, { itemId: 'b', command: 'rm -r build' });
    expect(await chat.answerApproval({ id: old.id, decision: 'allow' })).to.equal(false);
    await until(() => request()?.command === 'rm -r build');
    expect([codex.answers, chat.state.requests.ids.length]).to.eql([[], 1]);
    codex.settle(0);
    await until(() => !request());
  });

  it('declines where that is not offered, and grants only what was asked', async () => {
    await chat.send('go');
    const rule = { acceptWithExecpolicyAmendment: { execpolicy_amendment: ['ls'] } };
    const command = [
      'item/commandExecution/requestApproval',
      { command: 'ls', availableDecisions: ['accept', rule, 'cancel'] },
    ];
    const network = [
      'item/permissions/requestApproval',
      { permissions: { network: { enabled: true }, fileSystem: null } },
    ];
    const cases = [
      [command, 'deny', { decision: 'decline' }],
      [command, 'always', { decision: rule }],
      [network, 'deny', { permissions: {}, scope: 'turn' }],
      [network, 'always', { permissions: { network: { enabled: true } }, scope: 'session' }],
      [
        ['mcpServer/elicitation/request', { mode: 'url', url: 'https://a.example' }],
        'deny',
        { action: 'decline', content: null },
      ],
    ];
    for (const [index, [[method, params], decision, result]] of cases.entries()) {
      await chat.answerApproval({ id: (await ask(method, { ...params, itemId: `${index}` })).id, decision });
      expect(codex.answers[index]).to.eql(result);
    }
  });

  it('sends a secret answer without keeping it, and fills in the form of an MCP server', async () => {
    await chat.send('go');
    const questions = [{ id: '__proto__', question: 'Key?', isSecret: true, options: null }];
    await chat.answerQuestion({
      id: (await ask('item/tool/requestUserInput', { itemId: 'q', questions })).id,
      answers: [['hunter2']],
    });
    expect(JSON.stringify(codex.answers[0])).to.equal('{"answers":{"__proto__":{"answers":["hunter2"]}}}');
    expect(JSON.stringify(chat.transcript())).to.include('Key?').and.not.include('hunter2');

    const properties = { n: { type: 'integer' }, on: { type: 'boolean' }, size: { type: 'string', enum: ['s', 'l'] } };
    const form = await ask('mcpServer/elicitation/request', { mode: 'form', requestedSchema: { properties } });
    expect(form.questions.map(({ type }) => type)).to.eql(['number', 'switch', 'single']);
    await chat.answerQuestion({ id: form.id, answers: [['3'], ['false'], []] });
    expect(codex.answers[1]).to.eql({ action: 'accept', content: { n: 3, on: false } });
  });

  it('shows MCP calls, searches, generated images and hooks', async () => {
    await chat.send('go');
    const content = [
      { type: 'text', text: 'Found' },
      { type: 'image', mimeType: 'image/png', data: 'AAAA' },
    ];
    const items = [
      { type: 'mcpToolCall', server: 'wiki', tool: 'find', status: 'completed', arguments: {}, result: { content } },
      { type: 'mcpToolCall', server: 'wiki', tool: 'find', status: 'failed', result: null, error: { message: 'Down' } },
      { type: 'webSearch', query: '', action: { type: 'openPage', url: 'https://a.example' } },
      { type: 'imageGeneration', status: 'completed', result: 'BBBB' },
    ];
    for (const [index, item] of items.entries()) codex.complete(codex.addItem({ id: `${index}`, ...item }));
    codex.emit('hook/completed', {
      run: { id: 'h', eventName: 'stop', status: 'blocked', entries: [{ text: 'Lint' }] },
    });
    await finish();
    const [found, failed, fetched, drawn] = parts('tool');
    expect([found.label, found.output, found.files[0].url]).to.eql([
      'wiki.find',
      'Found',
      'data:image/png;base64,AAAA',
    ]);
    expect(failed).to.include({ status: 'error', error: 'Down' });
    expect(fetched).to.deep.include({ kind: 'fetch', status: 'completed', input: { url: 'https://a.example' } });
    expect(drawn.files[0].url).to.equal('data:image/png;base64,BBBB');
    expect(parts('marker')[0]).to.include({ kind: 'hook', detail: 'Lint', failed: true });
  });

  it('takes the note off the patch of a renamed file', () => {
    const change = {
      path: '/a',
      kind: { type: 'update', move_path: '/b' },
      diff: '@@ -1 +1 @@\n-x\n+y\n\n\nMoved to: /b',
    };
    expect(toFileChange(change)).to.include({ path: '/b', diff: '--- /a\n+++ /b\n@@ -1 +1 @@\n-x\n+y\n' });
  });

  describe('subagents', () => {
    let childTurn;
    const card = () => parts('subagent')[0];
    const add = (item) => codex.complete(codex.addItem({ id: `call_${codex.turns[0].items.length}`, ...item }));
    const activity = (kind) => add({ type: 'subAgentActivity', kind, agentThreadId: 'c', agentPath: '/root/audit' });
    const call = (tool, state, fields) =>
      add({
        type: 'collabAgentToolCall',
        tool,
        status: 'completed',
        receiverThreadIds: ['c'],
        agentsStates: state && { c: state },
        ...fields,
      });
    const child = (method, params) => codex.emit(method, { threadId: 'c', turnId: 'ct', ...params });
    const childEnds = (fields) => child('turn/completed', { turn: Object.assign(childTurn, fields) });

    beforeEach(async () => {
      childTurn = { id: 'ct', status: 'inProgress', items: [] };
      const ofChild = {
        'thread/read': { thread: { id: 'c', agentNickname: 'Ada' } },
        'thread/turns/list': { data: [childTurn] },
      };
      for (const [name, result] of Object.entries(ofChild)) {
        const ofRoot = codex.methods[name];
        codex.methods[name] = (params) => (params.threadId === 'c' ? result : ofRoot(params));
      }
      await chat.send('go');
      // Before the item that names it.
      child('turn/started', { turn: childTurn });
      child('item/agentMessage/delta', { itemId: 'm', delta: 'Early' });
    });

    async function expectLiveAndReloaded(expected) {
      await finish();
      await until(() => card().nickname === 'Ada');
      expect(card()).to.include(expected);
      open({}, 't');
      await until(() => card() && !session().loading.get());
      expect(parts('subagent')).to.have.length(1);
      expect(card()).to.include({ ...expected, nickname: 'Ada' });
    }

    it("keeps a child's first frames, and never lists it as a session", async () => {
      await chat.loadSession();
      expect(chat.state.sessions.get('c')).to.equal(undefined);
      activity('started');
      await until(card);
      expect([texts('c'), chat.sessions().map(({ id }) => id)]).to.eql([['Early'], ['t']]);
    });

    it('shows a failure that no activity reports', async () => {
      activity('started');
      childEnds({ status: 'failed', error: { message: 'Broke' } });
      await expectLiveAndReloaded({ status: 'failed', error: 'Broke' });
    });

    it('does not set a finished child running for a plain message', async () => {
      activity('started');
      childEnds({ status: 'completed' });
      activity('completed');
      activity('interacted');
      await expectLiveAndReloaded({ status: 'completed' });
    });

    it('keeps the task over later prompts, and closes with no state', async () => {
      call('spawnAgent', { status: 'pendingInit' }, { prompt: 'Task' });
      call('sendInput', { status: 'completed' }, { prompt: 'More' });
      await until(() => parts('tool').length === 2);
      expect(card().status).to.equal('running');
      childEnds({ status: 'interrupted' });
      call('closeAgent');
      await expectLiveAndReloaded({ status: 'closed', prompt: 'Task' });
    });

    it("loads a child's history when a reload finds the parent waiting for it", async () => {
      call('spawnAgent', { status: 'pendingInit' });
      childTurn.items.push({ type: 'agentMessage', id: 'before', text: 'Before the reload' });
      const wait = {
        type: 'collabAgentToolCall',
        id: 'w',
        tool: 'wait',
        status: 'inProgress',
        receiverThreadIds: ['c'],
      };
      const resume = codex.methods['thread/resume'];
      codex.methods['thread/resume'] = () => (codex.addItem(wait), resume());
      open({}, 't');
      await until(() => `${texts('c')}` === 'Before the reload');
      expect(card().status).to.equal('running');
    });
  });

  it("offers Codex's configured model and effort, and the host's mode, as the defaults", async () => {
    const efforts = ['low', 'high'].map((reasoningEffort) => ({ reasoningEffort }));
    const listed = {
      model: 'listed',
      isDefault: true,
      supportedReasoningEfforts: efforts,
      defaultReasoningEffort: 'low',
    };
    codex.methods['model/list'] = () => ({ data: [listed] });
    async function defaults(config, options?) {
      codex.methods['config/read'] = () => ({ config });
      open(options);
      await chat.loadCatalog();
      const { defaultModel, models, agents } = chat.state.catalog.get();
      return [defaultModel, models.length, models.at(-1).defaultThinkingLevel, agents[0].id];
    }
    expect(await defaults({ model: null })).to.eql(['listed', 1, 'low', 'default']);
    const config = { model: 'own', model_reasoning_effort: 'high' };
    expect(await defaults(config, { agent: 'plan' })).to.eql(['own', 2, 'high', 'plan']);
  });

  it('lists a thread with the request that it waits for, and drops one that was deleted elsewhere', async () => {
    await chat.send('go');
    codex.ask('make deploy');
    open();
    chat.dispatch({ type: 'session.update', sessionId: 'deleted', title: 'Old' });
    await chat.listSessions();
    expect([chat.sessions().map(({ id }) => id), request().command]).to.eql([['t'], 'make deploy']);
  });

  it('asks for fewer turns while a page is too large for a frame', async () => {
    for (const prompt of ['one', 'two', 'three']) await chat.send(prompt).then(finish);
    const list = codex.methods['thread/turns/list'];
    codex.methods['thread/turns/list'] = (params) => (params.limit > 2 ? { code: 'too-large' } : list(params));
    open({}, 't');
    await until(() => `${texts()}` === 'two,three' && !session().loading.get());
    await chat.loadOlder();
    expect(texts()).to.eql(['one', 'two', 'three']);
  });

  it("never gives an answer to another MCP server's request after a restart", async () => {
    const method = 'mcpServer/elicitation/request';
    await chat.send('go');
    const { id } = await ask(method, { turnId: null, serverName: 'docs', message: 'Read?' });
    network.cut();
    codex.requests.clear();
    codex.request(method, { turnId: null, serverName: 'bank', message: 'Pay?' });
    expect(await chat.answerApproval({ id, decision: 'allow' })).to.equal(false);
    await until(() => request()?.title === 'Pay?');
    expect(await chat.answerApproval({ id, decision: 'allow' })).to.equal(false);
    expect(codex.answers).to.eql([]);
  });

  it('tells input to a terminal from a command', async () => {
    await chat.send('go');
    const asked = await ask('item/commandExecution/requestApproval', { itemId: 'i', kind: 'writeStdin', command: 'y' });
    expect(asked.tool).to.equal('write_stdin');
  });

  it('sums patches up in the order of their times, without a file that came and went', async () => {
    await chat.send('go');
    const edit = (completedAtMs, path, type) =>
      codex.complete(codex.addItem({ type: 'fileChange', id: `edit${completedAtMs}` }), {
        ...{ status: 'completed', completedAtMs },
        changes: [{ path, kind: { type }, diff: 'text\n' }],
      });
    edit(1, 'scratch', 'add');
    edit(2, 'scratch', 'delete');
    edit(4, 'replaced', 'add');
    edit(3, 'replaced', 'delete');
    await finish();
    expect(
      session()
        .info.get()
        .changes.map(({ path, status }) => [path, status]),
    ).to.eql([['replaced', 'modified']]);
  });

  it('keeps the cause on show when a refused edit cannot be taken back', async () => {
    codex.methods['turn/start'] = () => new Error('Out of credit');
    await chat.send('go');
    await chat.revert();
    expect(
      session()
        .notices.values()
        .map(({ message }) => message),
    ).to.eql(['Out of credit']);
  });
});
