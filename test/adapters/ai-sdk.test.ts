import { expect } from '@open-wc/testing';
import { replay } from '../../src/testing/index.js';
import { loadExpected, loadFrames } from '../support/recordings.js';
import { partsOf, repliesIn, until, useChat } from './client-owned-support.js';

const endings = {
  'approval-allowed': 'completed',
  'approval-denied': 'completed',
  'client-tool': 'completed',
  'http-error-regenerate': 'completed',
  'server-abort': 'cancelled',
  'sources-data': 'completed',
  'stream-error': 'failed',
  'text-reasoning': 'completed',
  'tool-call': 'completed',
  'tool-errors': 'completed',
};
const statuses = { 'output-available': 'completed', 'output-error': 'error', 'output-denied': 'denied' };

// Synthetic chunks.
const say = (delta, id = '0') => [
  { type: 'text-start', id },
  { type: 'text-delta', id, delta },
  { type: 'text-end', id },
];
const call = (toolCallId, toolName = 'bash') => ({ type: 'tool-input-available', toolCallId, toolName, input: {} });
const ask = (id, more) => [call(id), { type: 'tool-approval-request', toolCallId: id, approvalId: `a${id}`, ...more }];
const reply = (...chunks) => [{ type: 'start' }, { type: 'start-step' }, ...chunks.flat(), '[DONE]'];
const unfinished = (...chunks) => [...reply(...chunks).slice(0, -1), '...'];

describe('the ai-sdk adapter', () => {
  const open = useChat('ai-sdk');
  const postedTools = (chat) => chat.bodies.at(-1).messages[1].parts.filter(({ toolCallId }) => toolCallId);

  for (const [name, ending] of Object.entries(endings)) {
    it(`replays ${name} to the SDK's own messages`, async () => {
      const controller = await replay('ai-sdk', await loadFrames('ai-sdk', name));
      const { messages } = await loadExpected('ai-sdk', name);
      const brief = (part) => part.text ?? part.data ?? part.url ?? part.title;
      const shown = controller.transcript().messages.map(({ id, parts }) => ({
        id,
        parts: parts.map((part) => (part.callId ? [part.callId, part.status, part.input, part.output] : brief(part))),
      }));
      const expected = messages.map(({ id, parts }) => ({
        id,
        parts: parts
          .filter(({ type }) => type !== 'step-start')
          .map((part) =>
            part.toolCallId ? [part.toolCallId, statuses[part.state], part.input, part.output] : brief(part),
          ),
      }));
      expect(shown).to.eql(expected);
      expect(controller.state.current.get().run.get().status).to.equal(ending);
      expect(partsOf(controller, 'text').some(({ streaming }) => streaming)).to.equal(false);
    });

    if (name === 'http-error-regenerate') continue;
    it(`posts ${name} back as the SDK's client holds it`, async () => {
      const replies = [...repliesIn(await loadFrames('ai-sdk', name)), reply()];
      const chat = await open(replies, { tools: { askUser: { execute: () => 'MIT' } } });
      await chat.send('go', name.startsWith('approval') ? 'suspended' : ending);
      const answer =
        name === 'approval-denied' ? { decision: 'deny', reason: 'Keep the cache' } : { decision: 'allow' };
      for (const { id } of chat.requests()) await chat.controller.answerApproval({ id, ...answer });
      await chat.reaches(ending);
      await chat.load();
      await chat.send('more');
      expect(chat.bodies.at(-1).messages[1]).to.eql((await loadExpected('ai-sdk', name)).messages[1]);
    });
  }

  it('goes back to a prompt, and posts nothing of what followed it, also after a reload', async () => {
    const chat = await open([reply(say('A')), reply(ask('c1')), reply(say('C'))]);
    await chat.send('one');
    await chat.send('two', 'suspended');
    const [, answer, prompt] = chat.controller.transcript().messages;
    expect(await chat.controller.revert(answer.id)).to.equal(false);
    expect(await chat.controller.revert(prompt.id)).to.equal(true);
    expect(chat.requests()).to.eql([]);
    await chat.load();
    await chat.send('three');
    const posted = chat.bodies.at(-1).messages.flatMap(({ parts }) => parts.flatMap(({ text }) => text ?? []));
    expect([posted, chat.texts()]).to.eql([
      ['one', 'A', 'three'],
      ['A', 'C'],
    ]);
  });

  it('brings the conversation back if an edited prompt is refused', async () => {
    const plan = { type: 'data-plan', data: [{ content: 'Step', status: 'pending' }] };
    const replies = [reply(say('A')), reply(say('B'), plan), 500, reply(say('C'))];
    const chat = await open(replies, { todos: ({ value }) => value });
    const view = () => [chat.controller.transcript(), chat.session().todos.get()];
    await chat.send('one');
    await chat.send('two');
    const before = view();
    await chat.controller.revert(before[0].messages[2].id);
    expect([chat.texts(), chat.session().todos.get()]).to.eql([['A'], []]);
    expect(await chat.controller.send('edited')).to.equal(false);
    await chat.controller.revert();
    expect([view(), chat.session().notices.last.status]).to.eql([before, 500]);
    await chat.send('three');
    await chat.controller.revert();
    const posted = chat.bodies.at(-1).messages.flatMap(({ parts }) => parts.flatMap(({ text }) => text ?? []));
    expect([posted, chat.texts()]).to.eql([
      ['one', 'A', 'two', 'B', 'three'],
      ['A', 'B', 'C'],
    ]);
  });

  it('refuses two approvals with one id, and never posts either as given', async () => {
    const chat = await open([reply(ask('c1'), ask('c2', { approvalId: 'ac1' })), reply()]);
    await chat.send('go', 'failed');
    expect([chat.requests(), chat.session().notices.last.code]).to.eql([[], 'malformed']);
    await chat.send('more');
    expect(postedTools(chat).map(({ approval }) => approval.approved)).to.eql([false, false]);
  });

  it('keeps blocks apart that share an id, and takes a delta with no start', async () => {
    const chunks = [{ type: 'reasoning-delta', id: '0', delta: 'R' }, ...say('A'), ...say('B')];
    const chat = await open([reply(chunks, { type: 'reasoning-delta', id: '0', delta: 'S' })]);
    await chat.send('go');
    expect([chat.texts('reasoning'), chat.texts()]).to.eql([['RS'], ['A', 'B']]);
  });

  it('discards a step on reset-step', async () => {
    const chat = await open([reply(say('A'), { type: 'start-step' }, say('wrong'), { type: 'reset-step' }, say('B'))]);
    await chat.send('go');
    expect(chat.texts()).to.eql(['A', 'B']);
  });

  it('adds up the usage of a continued message, with no count twice', async () => {
    const usage = { inputTokens: 100, inputTokenDetails: { cacheReadTokens: 60 }, outputTokens: 10 };
    const finish = { type: 'finish', messageMetadata: { usage } };
    const chat = await open([reply(call('1', 'now'), finish), reply(finish)], { tools: { now: { execute: () => 1 } } });
    await chat.send('go');
    expect(chat.session().spent.get()).to.eql({ input: 80, cacheRead: 120, output: 20, calls: 2 });
    expect(chat.session().context.get().used).to.equal(110);
  });

  it('asks nothing for an automatic approval', async () => {
    const response = { type: 'tool-approval-response', approvalId: 'a1', approved: false };
    const chat = await open([reply(ask('1', { isAutomatic: true }), response)]);
    await chat.send('go');
    expect([chat.requests(), chat.parts('tool')[0].status]).to.eql([[], 'denied']);
  });

  it('posts a set of approvals together, over a reload and a failure', async () => {
    const chat = await open([reply(ask('1', { signature: 's' }), ask('2')), 404, reply()]);
    await chat.send('go', 'suspended');
    await chat.controller.answerApproval({ id: 'a1', decision: 'allow' });
    await chat.load();
    expect([chat.bodies.length, chat.requests().map(({ id }) => id)]).to.eql([1, ['a2']]);
    expect(chat.parts('tool').map(({ status }) => status)).to.eql(['running', 'running']);
    expect(await chat.controller.answerApproval({ id: 'a2', decision: 'allow' })).to.equal(false);
    expect(await chat.controller.answerApproval({ id: 'a2', decision: 'deny' })).to.equal(true);
    expect(postedTools(chat).map(({ approval }) => approval)).to.eql([
      { id: 'a1', signature: 's', approved: true },
      { id: 'a2', approved: false },
    ]);
  });

  it('sends no approval that was given before a stop', async () => {
    const chat = await open([reply(ask('1'), ask('2')), reply()]);
    await chat.send('go', 'suspended');
    await chat.controller.answerApproval({ id: 'a1', decision: 'allow' });
    await chat.controller.stop();
    await chat.send('never mind');
    expect(postedTools(chat).map(({ state }) => state)).to.eql(['output-denied', 'output-denied']);
  });

  it('runs a client tool once, even if the page reloads under it', async () => {
    let runs = 0;
    const tools = { slow: { execute: () => new Promise(() => runs++) } };
    const chat = await open([reply(call('1', 'slow'), call('1', 'slow'), ask('2')), reply()], { tools });
    await chat.send('go', 'suspended');
    await chat.load();
    await chat.controller.answerApproval({ id: 'a2', decision: 'allow' });
    expect([runs, postedTools(chat).map(({ state }) => state)]).to.eql([1, ['output-error', 'approval-responded']]);
  });

  it('puts a tool to the user as a form, and stores no secret', async () => {
    const tools = { login: { ask: () => ({ questions: [{ text: 'PIN', secret: true }] }) } };
    const chat = await open([reply(call('1', 'login')), reply(say('In'))], { tools });
    await chat.send('go', 'suspended');
    await chat.controller.answerQuestion({ id: '1', answers: [['hunter2']] });
    await chat.reaches('completed');
    await chat.load();
    expect(postedTools(chat)[0].output).to.eql([{ question: 'PIN', answers: ['hunter2'] }]);
    expect(JSON.stringify({ ...sessionStorage }))
      .to.include('PIN')
      .and.not.include('hunter2');
  });

  it('names a tool that the page lacks, and ends an endless loop of tools', async () => {
    const replies = [reply(call('0', 'toString')), reply(call('1', 'now')), reply(call('2', 'now'))];
    const chat = await open(replies, { tools: { now: { execute: () => 1 } }, maxToolRounds: 1 });
    await chat.send('go', 'failed');
    expect(chat.session().notices.last.message).to.include('"toString"');
    await chat.send('again', 'failed');
    expect([chat.session().notices.last.code, chat.bodies.length]).to.eql(['turn-limit', 3]);
  });

  it('regenerates, and keeps the old answer if that is refused', async () => {
    const chat = await open([reply(say('One')), 500, reply(say('Two'))]);
    await chat.send('go');
    expect(await chat.controller.regenerate()).to.equal(false);
    expect([chat.texts(), chat.controller.transcript().messages[1].outcome]).to.eql([['One'], 'completed']);
    await chat.controller.regenerate();
    await chat.reaches('completed');
    expect([chat.texts(), chat.bodies[2].trigger, chat.bodies[2].messages.length]).to.eql([
      ['Two'],
      'regenerate-message',
      1,
    ]);
  });

  it('resumes after a reload, and says so when nothing is left to resume', async () => {
    const partial = () => unfinished(say('Hel').slice(0, 2));
    const chat = await open([partial(), reply(say('Hello')), partial(), 204], { resume: true });
    await chat.controller.send('go');
    await until(() => chat.texts().length);
    await chat.load();
    await chat.reaches('completed');
    expect(chat.parts('text').map(({ text, interrupted }) => [text, interrupted])).to.eql([['Hello', undefined]]);
    await chat.controller.send('again');
    await until(() => chat.texts().length === 2);
    await chat.load();
    await chat.reaches('failed');
    expect([chat.texts(), chat.controller.canSend]).to.eql([['Hello', 'Hel'], true]);
  });

  it('runs no client tool from a stream that another page started', async () => {
    let runs = 0;
    const chat = await open([unfinished(say('A')), reply(say('A'), call('1', 'now'))], {
      resume: true,
      tools: { now: { execute: () => runs++ } },
    });
    await chat.controller.send('go');
    await until(() => chat.texts().length);
    await chat.load();
    await until(() => chat.parts('tool')[0]?.status === 'interrupted');
    expect([runs, chat.bodies.length]).to.eql([0, 2]);
  });

  it('maps todos, and hands transient data to the host', async () => {
    const todos = ({ name, value }) => (name === 'todos' ? value : undefined);
    const chat = await open(repliesIn(await loadFrames('ai-sdk', 'sources-data')), { todos });
    await chat.send('go');
    expect(chat.session().todos.get()).to.eql([{ id: '0', content: 'Search', status: 'completed' }]);
    expect([chat.parts('data')[0].hidden, chat.reports[0].event.type]).to.eql([true, 'data-notice']);
  });

  it('lists sessions after a reload, and forgets one that is deleted mid-run', async () => {
    const chat = await open([reply(say('A')), unfinished(say('B'))]);
    await chat.send('first');
    await chat.controller.openSession();
    await chat.send('second', 'running');
    await chat.controller.deleteSession(chat.controller.sessionId);
    await chat.load();
    expect(chat.controller.sessions().map(({ title }) => title)).to.eql(['first']);
  });

  it('keeps the words of a conversation whose file does not fit in storage, and posts no empty file', async () => {
    const chat = await open([reply(say('A')), reply(say('B'))]);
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
