import { expect } from '@open-wc/testing';
import { totalTokens } from '../../src/model/usage.js';
import { replay } from '../../src/testing/index.js';
import { loadExpected, loadFrames } from '../support/recordings.js';

const prompt = { dir: 'out', data: { type: 'chat', content: 'go', sessionId: 's' } };
const frame = (type, data = {}, sessionId = 's') => ({ dir: 'in', data: { type, sessionId, data } });
const stored = (data) => ({ dir: 'in', via: 'http', data: { id: 's', ...data } });
const play = (...frames) => replay('netaclaw', [prompt, ...frames]);
const restore = (...messages) => replay('netaclaw', [stored({ messages })]);
const sessionOf = (controller) => controller.state.current.get();
const partsOf = (controller) => controller.transcript().messages.at(-1).parts;

describe('NetaClaw frames', () => {
  it('replay to the history of the synthetic fixture', async () => {
    const view = (controller) => ({
      id: controller.sessionId,
      todos: sessionOf(controller).todos.get(),
      messages: controller.transcript().messages.map(({ role, usage, parts }) => ({
        role,
        usage,
        parts: parts.map(({ type, text, name, status, output, hidden }) => [
          type,
          text ?? name,
          status,
          output,
          hidden,
        ]),
      })),
    });
    const frames = await loadFrames('netaclaw', 'plan');
    const history = stored(await loadExpected('netaclaw', 'plan'));
    const live = await replay('netaclaw', frames);
    expect(view(live).messages.map(({ parts }) => parts.length)).to.eql([1, 5, 1, 3]);
    expect(view(await replay('netaclaw', [history]))).to.eql(view(live));
    expect(view(await replay('netaclaw', [...frames, history]))).to.eql(view(live));
    expect(sessionOf(live).spent.get()).to.eql({ input: 3300, output: 200, calls: 5 });
    expect(sessionOf(live).context.get()).to.eql({ used: 2460, max: 200_000, estimated: true });
  });

  it('close thinking at the first token, and keep later thinking apart', async () => {
    const frames = [frame('thinking_delta', { text: 'a' }), frame('token', { text: 'b' }), frame('thinking_done')];
    const states = async (...more) =>
      partsOf(await play(...frames, ...more)).map((part) => [part.text, part.streaming]);
    expect((await states()).flat()).to.eql(['a', false, 'b', true]);
    expect((await states(frame('thinking', { text: 'c' }), frame('thinking_done'))).flat()).to.eql([
      'a',
      false,
      'b',
      false,
      'c',
      false,
    ]);
  });

  it('start no run when they come late', async () => {
    const controller = await play(frame('token', { text: 'a' }), frame('done'), frame('thinking_done'), frame('done'));
    expect(sessionOf(controller).run.get().status).to.equal('completed');
  });

  it('give overlapping calls of one skill a card each, by id or in order', async () => {
    for (const ids of [[], [1, 2]]) {
      const skill = (type, index, fields = {}) => frame(type, { name: 'x', id: ids[index], ...fields });
      const controller = await play(
        skill('skill_start', 0),
        skill('skill_start', 1),
        skill('skill_end', 0, { result: 'one', tokens: { input: 2, output: 3 } }),
        skill('skill_end', 1, { status: 'error', result: 'two' }),
      );
      const [first, second] = partsOf(controller);
      expect(first).to.include({ status: 'completed', output: 'one', tokens: 5 });
      expect(second).to.include({ status: 'error', error: 'two' });
    }
  });

  it('go to the session that they name', async () => {
    const controller = await play(frame('token', { text: 'theirs' }, '__proto__'), frame('token', { text: 'ours' }));
    expect(partsOf(controller).map(({ text }) => text)).to.eql(['ours']);
  });

  it('keep the todos when a list is bad, and clear them when it is empty', async () => {
    const todos = ['1', '2'].map((id) => ({ id, content: id, status: 'in_progress' }));
    const frames = [frame('todo_update', { todos }), frame('todo_update', { todos: [null] })];
    expect(sessionOf(await play(...frames)).todos.get()).to.eql(todos);
    expect(sessionOf(await play(...frames, frame('todo_update', { todos: [] }))).todos.get()).to.eql([]);
  });
});

describe('NetaClaw history', () => {
  it('counts usage in each of its shapes', async () => {
    for (const tokenUsage of [
      { totalTokens: 9, inputTokens: 7, outputTokens: 2 },
      { input: 7, output: 2, total: 9 },
      { total: { total: 9 } },
    ]) {
      const controller = await restore({ role: 'assistant', content: 'a', metadata: { tokenUsage } });
      expect(totalTokens(sessionOf(controller).spent.get())).to.equal(9);
    }
  });

  it('falls back to the last valid todos, and survives broken metadata', async () => {
    const controller = await restore(
      { role: 'tool', toolName: 'todo', content: '{"todos":[{"id":1,"content":"a","status":"pending"}]}' },
      { role: 'tool', toolName: 'todo', content: 'Timed out' },
      { role: 'tool', toolName: 'search', content: 'found' },
      { role: 'assistant', content: 'b', metadata: '{' },
    );
    expect(sessionOf(controller).todos.get()).to.eql([{ id: '1', content: 'a', status: 'pending' }]);
    expect(partsOf(controller).map((part) => part.name ?? part.text)).to.eql(['todo', 'search', 'b']);
  });

  it('shows an open skill as running only while its run is', async () => {
    const messages = [{ role: 'assistant', metadata: { skillExecutions: [{ name: 'x', status: 'running' }] } }];
    const status = async (isRunning) => partsOf(await replay('netaclaw', [stored({ messages, isRunning })]))[0].status;
    expect([await status(true), await status(false)]).to.eql(['running', 'interrupted']);
  });

  it('leaves the streamed order alone, and tells equal prompts apart', async () => {
    const skill = { name: 'x', status: 'done' };
    const run = [
      frame('token', { text: 'a' }),
      frame('skill_end', skill),
      frame('token', { text: 'b' }),
      frame('done'),
    ];
    const messages = [
      { id: 1, role: 'user', content: 'go' },
      { id: 2, role: 'assistant', content: 'ab', metadata: { skillExecutions: [skill] } },
    ];
    const controller = await play(...run, prompt, frame('token', { text: 'c' }), stored({ messages }));
    const texts = controller
      .transcript()
      .messages.map(({ parts }) => parts.map((part) => part.text ?? part.name).join());
    expect(texts).to.eql(['go', 'a,x,b', 'go', 'c']);
  });
});
