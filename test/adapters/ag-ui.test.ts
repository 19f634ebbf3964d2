import { expect } from '@open-wc/testing';
import { replay } from '../../src/testing/index.js';
import { recordingNames } from '../support/recording-names.js';
import { loadExpected, loadFrames } from '../support/recordings.js';
import { partsOf, repliesIn, until, useChat } from './client-owned-support.js';

// Synthetic events.
const say = (messageId, delta) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta });
const start = (toolCallId, more) => ({ type: 'TOOL_CALL_START', toolCallId, toolCallName: 'bash', ...more });
const args = (toolCallId, delta) => ({ type: 'TOOL_CALL_ARGS', toolCallId, delta });
const end = (toolCallId) => ({ type: 'TOOL_CALL_END', toolCallId });
const done = { type: 'RUN_FINISHED' };
const interrupted = (...interrupts) => ({ ...done, outcome: { type: 'interrupt', interrupts } });
const form = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });

describe('the ag-ui adapter', () => {
  const open = useChat('ag-ui');

  const delegation = (more) => [
    { type: 'SUBAGENT_STARTED', subagentRunId: 'child', name: 'scout', ...more },
    { ...say('inner', 'Found it'), subagentRunId: 'child' },
    { type: 'SUBAGENT_FINISHED', subagentRunId: 'child' },
  ];

  it("puts a subagent's card in the message that it names", async () => {
    const chat = await open([[say('a', 'A'), say('b', 'B'), ...delegation({ parentMessageId: 'a' }), done]]);
    await chat.send('go');
    expect(chat.session().subagents.get('child').message.info.get().id).to.equal('a');
  });

  it('exports nothing of the subagents of a prompt that was edited', async () => {
    const chat = await open([
      [...delegation(), done],
      [say('b', 'B'), done],
    ]);
    await chat.send('go');
    const exported = () => chat.controller.export({ format: 'json' });
    expect(await exported()).to.include('Found it');
    await chat.controller.revert(chat.session().messages.ids[0]);
    await chat.send('again');
    expect(await exported()).not.to.include('Found it');
  });

  it('cancels the interrupts of a prompt that was edited, even one that was allowed', async () => {
    const asks = ['a', 'b'].map((id) => ({ id, reason: 'confirmation' }));
    const chat = await open([[interrupted(...asks)], [done]]);
    await chat.send('go', 'suspended');
    await chat.controller.answerApproval({ id: 'a', decision: 'allow' });
    await chat.controller.revert(chat.session().messages.ids[0]);
    await chat.send('again');
    expect(chat.bodies[1].resume).to.eql(asks.map(({ id }) => ({ interruptId: id, status: 'cancelled' })));
  });

  it('cancels an answer whose interrupt has expired while it waited for the rest', async () => {
    const { now } = Date;
    const expiresAt = new Date(now() + 60_000).toISOString();
    const asks = [{ id: 'a', expiresAt }, { id: 'b' }].map((ask) => ({ ...ask, reason: 'confirmation' }));
    const chat = await open([[interrupted(...asks)], [done]]);
    await chat.send('go', 'suspended');
    await chat.controller.answerApproval({ id: 'a', decision: 'allow' });
    Date.now = () => now() + 61_000;
    await chat.controller.answerApproval({ id: 'b', decision: 'allow' }).finally(() => (Date.now = now));
    expect(chat.bodies[1].resume.map(({ status }) => status)).to.eql(['cancelled', 'resolved']);
  });

  for (const name of recordingNames['ag-ui']) {
    const ending = name === 'run-error' ? 'failed' : 'completed';

    it(`replays ${name} to the official client's messages and state`, async () => {
      const controller = await replay('ag-ui', await loadFrames('ag-ui', name));
      const { messages, state } = await loadExpected('ag-ui', name);
      for (const child of new Set(messages.map(({ subagentRunId }) => subagentRunId))) {
        const own = messages.filter(({ subagentRunId }) => subagentRunId === child);
        const contents = (role) => own.flatMap((message) => (message.role === role && message.content) || []);
        const shown = (type, field) => partsOf(controller, type, child).map((part) => part[field]);
        const calls = own.flatMap(({ toolCalls = [] }) => toolCalls);
        expect(shown('text', 'text')).to.eql(contents('assistant'));
        expect(shown('reasoning', 'text')).to.eql(contents('reasoning'));
        expect(shown('data', 'data')).to.eql(contents('activity'));
        expect(shown('tool', 'input')).to.eql(calls.map((call) => JSON.parse(call.function.arguments)));
        expect(shown('tool', 'status')).to.eql(calls.map(() => 'completed'));
      }
      const session = controller.state.current.get();
      expect([session.info.get().shared, session.run.get().status]).to.eql([state, ending]);
    });

    it(`posts ${name} back as the official client holds it`, async () => {
      const replies = [...repliesIn(await loadFrames('ag-ui', name)), [done]];
      const { messages, state } = await loadExpected('ag-ui', name);
      const chat = await open(replies, { tools: { get_theme: { execute: () => 'dark' } } });
      for (const { content } of messages.filter(({ role }) => role === 'user')) {
        await chat.send(content, name === 'interrupt-approval' ? 'suspended' : ending);
      }
      for (const { id } of chat.requests()) await chat.controller.answerApproval({ id, decision: 'allow' });
      await chat.reaches(ending);
      await chat.load();
      await chat.send('more');
      // The ids that a client makes up are its own.
      const comparable = (list) =>
        list
          .filter(({ role }) => role !== 'activity' && (role !== 'user' || name !== 'chunks-snapshot'))
          .map((message) => ({ ...message, id: message.role === 'assistant' && message.id }));
      expect(comparable(chat.bodies.at(-1).messages.slice(0, -1))).to.eql(comparable(messages));
      expect(chat.bodies.at(-1).state).to.eql(state);
    });
  }

  it('keeps interleaved calls apart, and runs one that is sent again once, with its whole input', async () => {
    const inputs = [];
    const first = [start('a'), start('b'), args('a', '{"n"'), args('b', '{"n":2}'), end('b')];
    const again = [start('a'), args('a', '{"n":1}'), end('a'), done];
    const tools = { bash: { execute: ({ n }) => (inputs.push(n) > 1 ? Promise.reject(new Error('No')) : 'ok') } };
    const chat = await open([[...first, ...again], again], { tools });
    await chat.send('go');
    expect([inputs, chat.parts('tool').map(({ status }) => status)]).to.eql([
      [1, 2],
      ['completed', 'error'],
    ]);
    expect(chat.bodies[1].messages.at(-1)).to.include({ toolCallId: 'b', error: 'No' });
  });

  it('takes a finished run with open items, and a result in a later run', async () => {
    const result = { type: 'TOOL_CALL_RESULT', messageId: 'r', toolCallId: 'a', content: 'late' };
    const chat = await open([
      [say('__proto__', ''), say('__proto__', 'A'), start('a'), end('a'), done],
      [result, done],
    ]);
    await chat.send('go');
    expect([chat.texts(), chat.parts('tool')[0].status]).to.eql([['A'], 'interrupted']);
    await chat.send('and?');
    expect(chat.parts('tool')[0]).to.include({ status: 'completed', output: 'late' });
  });

  it('fails a run that starts with an error, or just stops', async () => {
    const chat = await open([[{ type: 'RUN_ERROR', message: 'No model' }], [say('m', 'Half')]]);
    await chat.send('go', 'failed');
    expect(chat.session().notices.last.message).to.equal('No model');
    await chat.send('again', 'failed');
    expect(chat.parts('text')[0]).to.include({ text: 'Half', interrupted: true });
  });

  it('discards a failed patch whole, and maps state to todos', async () => {
    const add = { op: 'add', path: '/plan/-', value: { content: 'Test' } };
    const deltas = [[add, { op: 'remove', path: '/none' }], [{ ...add, path: '/__proto__/x' }], [add]];
    const options = {
      initialState: { plan: [] },
      todos: ({ kind, value }) => (kind === 'state' ? value.plan : undefined),
    };
    const chat = await open([[...deltas.map((delta) => ({ type: 'STATE_DELTA', delta })), done]], options);
    await chat.send('go');
    expect(chat.session().todos.get()).to.eql([{ id: '0', content: 'Test', status: 'pending' }]);
    expect([chat.reports.length, {}.x]).to.eql([2, undefined]);
  });

  it('counts cached and reasoning tokens once', async () => {
    const usage = [{ inputTokens: 100, cachedInputTokens: 70, outputTokens: 20, reasoningTokens: 5 }];
    const chat = await open([[say('m', 'A'), { ...done, usage }]]);
    await chat.send('go');
    expect(chat.session().spent.get()).to.eql({ input: 30, cacheRead: 70, output: 15, reasoning: 5, calls: 1 });
  });

  it('posts no call whose arguments were cut off', async () => {
    const inOne = { parentMessageId: 'm' };
    const cut = [start('whole', inOne), args('whole', '{}'), end('whole'), start('half', inOne), args('half', '{"a')];
    const chat = await open([[...cut, start('alone'), args('alone', '{')], [done]]);
    await chat.send('go', 'failed');
    await chat.send('again');
    const posted = chat.bodies[1].messages.map(({ content, toolCalls }) => content ?? toolCalls.map(({ id }) => id));
    expect(posted).to.eql(['go', ['whole'], 'again']);
  });

  it('answers every interrupt at once, in the types of its schema, and cancels an expired one', async () => {
    const responseSchema = form({ size: { enum: [1, 2] }, count: { type: 'integer' }, reject: { type: 'boolean' } });
    const interrupts = [
      { id: 'form', reason: 'input', responseSchema },
      { id: 'old', reason: 'input', expiresAt: '2000-01-01T00:00:00Z' },
      { id: 'plain', reason: 'tool_call', toolCallId: 'a' },
    ];
    const chat = await open([[start('a'), end('a'), interrupted(...interrupts)], [done]]);
    await chat.send('go', 'suspended');
    await until(() => chat.requests().length === 2);
    expect(chat.requests().map(({ title }) => title)).to.eql(['input', undefined]);
    const answer = (count) => chat.controller.answerQuestion({ id: 'form', answers: [['2'], [count], ['false']] });
    expect([await answer('1.5'), await answer('3')]).to.eql([false, true]);
    await chat.load();
    await chat.controller.answerApproval({ id: 'plain', decision: 'deny' });
    expect(chat.bodies[1].resume).to.eql([
      { interruptId: 'form', status: 'resolved', payload: { size: 2, count: 3, reject: false } },
      { interruptId: 'old', status: 'cancelled' },
      { interruptId: 'plain', status: 'cancelled' },
    ]);
    expect(chat.parts('tool')[0].status).to.equal('denied');
  });

  it('stores no secret answer, and asks again under an id that has had its answer', async () => {
    const secret = { id: 'pin', reason: 'input', responseSchema: { type: 'string', format: 'password' } };
    const sure = { id: 'sure', reason: 'confirmation' };
    const chat = await open([[say('m', 'A'), interrupted(secret, sure)], [interrupted(sure)], [done]]);
    await chat.send('go', 'suspended');
    await chat.controller.answerQuestion({ id: 'pin', answers: [['hunter2']] });
    document.dispatchEvent(new Event('visibilitychange'));
    await until(() => JSON.stringify({ ...sessionStorage }).includes('answered'));
    expect(JSON.stringify({ ...sessionStorage })).not.to.include('hunter2');
    await chat.controller.answerApproval({ id: 'sure', decision: 'allow' });
    await until(() => chat.requests().length);
    await chat.controller.answerApproval({ id: chat.requests()[0].id, decision: 'allow' });
    expect([chat.bodies[1].resume[0].payload, chat.bodies[2].resume[0].interruptId]).to.eql(['hunter2', 'sure']);
  });

  it("answers a nested subagent's request after a reload", async () => {
    const started = (subagentRunId, more) => ({ type: 'SUBAGENT_STARTED', subagentRunId, name: 'helper', ...more });
    const finished = (subagentRunId) => ({ type: 'SUBAGENT_FINISHED', subagentRunId });
    const chat = await open([
      [
        start('spawn'),
        started('outer', { parentToolCallId: 'spawn' }),
        started('inner', { parentSubagentRunId: 'outer' }),
        start('a', { subagentRunId: 'inner' }),
        interrupted({ id: 'i', reason: 'tool_call', toolCallId: 'a', subagentRunId: 'inner' }),
      ],
      [finished('inner'), finished('outer'), done],
    ]);
    await chat.send('go', 'suspended');
    await chat.load();
    expect(chat.controller.state.requests.last.session.id).to.equal('inner');
    await chat.controller.answerApproval({ id: 'i', decision: 'allow' });
    await chat.reaches('completed');
    expect(chat.bodies[1].threadId).to.equal(chat.bodies[0].threadId);
    expect([chat.parts('subagent', 'outer')[0].status, chat.parts('tool')[0].hidden]).to.eql(['completed', true]);
  });

  it('keeps the words of a conversation whose file does not fit in storage, and posts no empty file', async () => {
    const chat = await open([
      [say('a', 'A'), done],
      [say('b', 'B'), done],
    ]);
    await chat.send({
      text: 'look',
      files: [{ name: 'big.png', mediaType: 'image/png', url: `data:image/png;base64,${'A'.repeat(6e6)}` }],
    });
    await chat.load();
    expect(chat.texts()).to.eql(['A']);
    await chat.send('again');
    expect(JSON.stringify(chat.bodies[1].messages[0]))
      .to.include('look')
      .and.include('no longer available')
      .and.not.include('image/png');
  });
});
