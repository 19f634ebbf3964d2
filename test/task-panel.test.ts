import { aTimeout, expect, html } from '@open-wc/testing';
import { render } from 'lit';
import { taskLink } from '../src/components/task-panel/task-link.js';
import { subscribe } from '../src/model/reactive.js';
import { runningTaskCount, tasksOf } from '../src/model/selectors/tasks.js';
import { frames } from './support/chat.js';
import {
  all,
  button,
  click,
  expectAccessible,
  find,
  focused,
  one,
  press,
  shows,
  textOf,
  until,
} from './support/dom.js';
import { underProvider } from './support/under-provider.js';

const task = (id, fields = {}) => ({ type: 'task.update', id, ...fields });
const call = (partId, fields) => ({
  type: 'tool.update',
  messageId: 'm',
  partId,
  name: 'bash',
  status: 'running',
  ...fields,
});
const subagent = (id, fields) => ({ type: 'subagent.update', messageId: 'm', id, ...fields });
const panel = html`<agent-task-panel></agent-task-panel>`;

describe('tasksOf', () => {
  it('derives tasks from subagents and background calls, and lists none twice', async () => {
    const { controller, emit } = await underProvider('');
    emit(
      call('plain', { input: { command: 'ls' } }),
      call('derived', { input: { command: 'make', run_in_background: true }, status: 'completed', exitCode: 2 }),
      call('reported', { input: { command: 'serve', background: true } }),
      task('t1', { callId: 'reported', description: 'Serve' }),
      subagent('lone', { title: 'Review' }),
      call('spawn', { hidden: true, input: { run_in_background: true } }),
      subagent('twin', { title: 'Audit' }),
      task('t2', { callId: 'spawn', description: 'Audit', kind: 'agent' }),
    );
    const session = controller.state.current.get();
    expect(tasksOf(session).map(({ description, status }) => `${description} ${status}`)).to.eql([
      'Serve running',
      'Audit running',
      'Review running',
      'make failed',
    ]);
    expect(runningTaskCount(session)).to.equal(3);
  });

  it('is not read again for streamed text or output, but hears of a late input', async () => {
    const { controller, emit } = await underProvider('');
    emit({ type: 'run.start' }, call('c'));
    let [reads, count] = [0, 0];
    const stop = subscribe(
      () => (reads++, runningTaskCount(controller.state.current.get())),
      (value) => (count = value),
    );
    emit(call('c', { inputDelta: '{', outputDelta: 'x' }), {
      type: 'text.delta',
      messageId: 'm',
      partId: 'p',
      delta: 'Hi',
    });
    await aTimeout(60);
    expect(reads).to.equal(1);
    emit(call('c', { input: { background: true } }));
    await until(() => count === 1);
    stop();
  });
});

describe('agent-task-panel', () => {
  it('groups tasks, sums their usage, and opens their details', async () => {
    const { root, emit } = await underProvider(panel);
    await shows(root, 'No background tasks');
    const phases = [
      { title: 'Build', status: 'DONE' },
      { title: 'Ship', status: 'in_progress' },
    ];
    emit(
      task('a', { description: 'Release', kind: 'workflow', phases, usage: { other: 1000, cost: 0.5 } }),
      task('b', { description: 'Lint', status: 'failed', summary: '<b>3</b> errors' }),
      subagent('child', { title: 'Review', status: 'cancelled', usage: { input: 500, cost: 0.25 } }),
    );
    await shows(root, '1.5K tokens · $0.75');
    expect(all(root, 'h3').map(textOf)).to.eql(['Running 1', 'Finished 2']);
    expect(textOf(root)).to.include('1 of 2 phases done').and.include('Stopped');
    await click(all(root, '.row').find((row) => textOf(row).includes('Lint')));
    await shows(root, 'Summary <b>3</b> errors');
    await expectAccessible(root);
  });

  it('keeps focus on a task that ends', async () => {
    const { root, emit } = await underProvider(panel);
    emit(task('a', { description: 'First' }), task('b'), task('c'));
    (await find(root, '.row')).focus();
    emit(task('a', { status: 'completed' }));
    await shows(root, 'Finished 1');
    expect(textOf(focused())).to.include('First');
  });

  it('links a tool call and its task both ways', async () => {
    const { root, emit } = await underProvider(
      html`${panel}
        <p></p>`,
    );
    emit(call('c'), task('t', { callId: 'c', description: 'Serve' }));
    await shows(root, 'Serve');
    const [host, holder] = root.children;
    render(taskLink(host, { id: 'other', name: 'bash' }), holder);
    expect(one(holder, 'button')).to.equal(undefined);
    render(taskLink(host, { id: 'c', name: 'bash' }), holder);
    one(holder, 'button').click();
    await until(() => focused().matches('.row[aria-expanded=true]'));
    const places = [];
    root.addEventListener('agent-show', ({ detail }) => places.push(detail));
    await click(await button(root, 'Show in conversation'));
    expect(places).to.eql([{ kind: 'tool', id: 'c' }]);
  });

  it('draws finished tasks a page at a time', async () => {
    const { root, emit } = await underProvider(panel);
    for (let n = 0; n < 130; n++) emit(task(`t${n}`, { status: 'completed' }));
    const more = await button(root, 'Show more');
    expect(all(root, '.row')).to.have.length(100);
    more.click();
    await until(() => all(root, '.row').length === 130);
  });
});

describe('agent-task-toast', () => {
  const { Notification: real } = window;
  afterEach(() => {
    window.Notification = real;
    delete document.hasFocus;
  });

  async function mount(extra = '', methods = {}) {
    const page = await underProvider(
      html`<button>Before</button><agent-task-toast></agent-task-toast>${extra}`,
      methods,
    );
    const toast = one(page.root, 'agent-task-toast');
    await find(toast, '[role=status]');
    const finish = async (id, fields) => {
      page.emit(task(id, { description: id, ...fields }));
      await aTimeout(50);
      page.emit(task(id, { status: 'completed', ...fields }));
      await shows(toast, `Task completed ${id}`);
    };
    return { ...page, toast, finish };
  }

  it('tells of a task that ends, with no panel on the page, and gives focus back', async () => {
    const { root, toast, finish } = await mount();
    await finish('Build');
    await expectAccessible(toast);
    root.firstElementChild.focus();
    await press('Tab');
    await press('Tab');
    await press('Enter');
    await until(() => !textOf(toast));
    expect(textOf(focused())).to.equal('Before');
  });

  it('says nothing of history, or of a call that only launched its work', async () => {
    async function loadSession({ dispatch }) {
      dispatch(task('replayed'));
      await aTimeout(50);
      dispatch(task('replayed', { status: 'completed' }));
    }
    const { controller, emit, toast } = await mount('', { loadSession });
    await controller.openSession('old');
    emit(task('done', { status: 'failed' }), { type: 'run.start' }, call('c', { input: { background: true } }));
    await aTimeout(50);
    emit(call('c', { status: 'completed' }));
    await frames(5);
    expect(textOf(toast)).to.equal('');
  });

  it('leads to a task of a session that was left', async () => {
    const { root, controller, emit, toast } = await mount(panel);
    await controller.openSession('first');
    emit(task('t', { description: 'Deploy' }));
    await shows(root, 'Deploy');
    await controller.openSession('second');
    await shows(root, 'No background tasks');
    emit(task('t', { sessionId: 'first', status: 'failed' }));
    await click(await find(toast, '.show'));
    await shows(root, 'Status Failed');
    expect(controller.sessionId).to.equal('first');
  });

  it('notifies the desktop only once the user has asked, also without the panel', async () => {
    const sent = [];
    let answer = 'denied';
    window.Notification = class {
      static permission = 'granted';
      static requestPermission = async () => answer;
      constructor(title, { body }) {
        sent.push(`${title}: ${body}`);
      }
    };
    document.hasFocus = () => false;
    const { root, finish } = await mount(panel);
    (await button(root, 'Notify me')).click();
    await shows(root, 'The browser blocks');
    await finish('Unasked');
    answer = 'granted';
    (await button(root, 'Notify me')).click();
    await find(root, '[aria-pressed=true]');
    one(root, 'agent-task-panel').remove();
    await finish('Asked');
    expect(sent).to.eql(['Task completed: Asked']);
  });
});
