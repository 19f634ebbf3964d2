import { expect, fixture, html } from '@open-wc/testing';
import { runsOf, turnSpans } from '../src/model/selectors/spans.js';
import { outlineOf } from '../src/components/trace/outline.js';
import { replay } from '../src/testing/index.js';
import { longTask, refactoring } from '../stories/support/runs.js';
import { frames, mountChat } from './support/chat.js';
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
import { loadFrames } from './support/recordings.js';

async function mountTrace(events, { lang = 'en', width = 760, methods = {} } = {}) {
  const mounted = await mountChat(methods);
  mounted.emit(...events);
  const provider = await fixture(
    html`<agent-provider lang=${lang} .controller=${mounted.controller}>
      <agent-trace .style=${`width:${width}px;height:480px`}></agent-trace>
    </agent-provider>`,
  );
  return { ...mounted, trace: one(provider, 'agent-trace') };
}

const rows = (trace) => all(trace, '[role=treeitem]');
const row = (trace, text) => until(() => rows(trace).find((each) => textOf(each).includes(text)), `no row ${text}`);

async function spansOf(recording) {
  const [protocol, name] = recording.split('/');
  const session = (await replay(protocol, await loadFrames(protocol, name))).state.current.get();
  return outlineOf(turnSpans(session, runsOf(session)[0])).rows;
}

describe('the spans of a recording', () => {
  const shapes = {
    'opencode/subagent': 'turn .model .subagent ..model ..tool ..model ..tool ..model .model',
    'codex/collab-v1-two-agents': 'turn .model .subagent ..model ..tool ..model .subagent ..model .model',
    'openclaw/subagents': 'turn .model .subagent ..model ..tool ..model .subagent ..model',
    'pi/steer-follow-up': 'turn .model .tool turn .model turn .model',
    'ag-ui/subagent': 'turn .model .subagent ..model ..model ..tool ..model .model',
    'ai-sdk/tool-call': 'turn .model .tool .tool .model',
    'csc/turn': 'turn .model .tool .subagent ..model .model',
    'netaclaw/plan': 'turn .model .tool .tool .model',
  };
  for (const [recording, shape] of Object.entries(shapes)) {
    it(`nest as ${recording} ran`, async () => {
      const spans = await spansOf(recording);
      expect(spans.map(({ span, depth }) => '.'.repeat(depth) + span.kind).join(' ')).to.equal(shape);
      expect(new Set(spans.map(({ span }) => span.key)).size).to.equal(spans.length);
    });
  }

  it('do not bill the model for the time of its tools', async () => {
    const [turn, model, subagent] = (await spansOf('opencode/subagent')).map(({ span }) => span.durationMs);
    expect([turn, model, subagent]).to.eql([2588, 859, 1017]);
  });

  it('give no call the tokens of a message that holds several', async () => {
    const [turn, model] = await spansOf('ai-sdk/tool-call');
    expect(turn.span.usage.calls).to.equal(3);
    expect(model.span.usage).to.equal(undefined);
  });
});

describe('agent-trace', () => {
  it('places each bar by its times, with status and tokens', async () => {
    const { trace } = await mountTrace(refactoring());
    const failed = await row(trace, 'npm test');
    expect(textOf(failed)).to.include('Failed 4.0s');
    expect(textOf(rows(trace)[1])).to.include('1.9s 4.4K');
    const [bar, whole] = [failed, rows(trace)[0]].map((each) => one(each, '[part=bar]').getBoundingClientRect());
    expect((bar.left - whole.left) / whole.width).to.be.closeTo(16 / 23.5, 0.01);
    expect(bar.width / whole.width).to.be.closeTo(4 / 23.5, 0.01);
    expect((await row(trace, 'invoice.ts')).ariaLevel).to.equal('4');
    await expectAccessible(trace);
  });

  it('shows order alone where there are no times', async () => {
    const { trace } = await mountTrace(refactoring(() => undefined));
    await shows(trace, 'no times reported');
    for (const each of rows(trace)) expect(textOf(each)).to.include('Duration unknown');
    expect(all(trace, '[part=bar]:not(.point)')).to.have.length(0);
  });

  it('folds, selects and closes by keyboard, and keeps both when drawn anew', async () => {
    const { trace } = await mountTrace(refactoring());
    const tree = await find(trace, '[role=tree]');
    tree.focus();
    for (const key of [...Array(5).fill('ArrowDown'), 'ArrowLeft', 'Enter']) await press(key);
    await shows(await find(trace, '[part=details]'), 'Only the cart calls it.');
    expect(textOf(tree)).not.to.include('taxOf');
    await expectAccessible(trace);
    const again = trace.parentElement.appendChild(document.createElement('agent-trace'));
    await shows(again, 'Check the callers, and report.');
    expect((await row(again, 'Check the callers')).ariaExpanded).to.equal('false');
    await press('ArrowRight');
    await row(trace, 'taxOf');
    (await button(trace, 'Close the details')).focus();
    await press('Escape');
    await until(() => !one(trace, '[part=details]'));
    expect(focused()).to.equal(tree);
  });

  it('gives a model call the results before it as its input', async () => {
    const { trace } = await mountTrace(refactoring());
    await row(trace, 'npm test');
    await click(rows(trace)[4]);
    await shows(await find(trace, '[part=details]'), 'export const RATE = 0.2;');
  });

  it('follows a run, and redraws for no token', async () => {
    const call = { type: 'tool.update', messageId: 'm', partId: 'p' };
    const { trace, emit } = await mountTrace([]);
    await shows(trace, 'No runs yet');
    emit({ type: 'run.start' }, { ...call, name: 'bash', status: 'running', input: { command: 'make' } });
    await click(await row(trace, 'make Running'));
    await find(trace, 'section');
    await frames(4);
    let updates = 0;
    trace.addController({ hostUpdated: () => updates++ });
    emit({ ...call, outputDelta: 'first line' });
    await shows(trace, 'first line');
    expect(updates).to.equal(0);
    emit({ type: 'run.end', status: 'cancelled' });
    await row(trace, 'make Interrupted');
  });

  it('picks among many runs, jumps to a span and exports its run', async () => {
    const { trace, chat, controller } = await mountTrace([longTask(300)]);
    await row(trace, 'migrate 300');
    expect(all(trace, 'option').length).to.be.below(110);
    one(trace, 'select').focus();
    await press('Home');
    await click(await row(trace, 'migrate 1'));
    await click(await button(trace, 'Show in the conversation'));
    await until(() => all(chat, '[aria-expanded=true]').some((each) => textOf(each).includes('migrate 1')));
    let asked;
    controller.export = (options) => new Promise(() => (asked = options));
    await click(await button(trace, 'Export the run as JSON'));
    expect(await until(() => asked)).to.include({ format: 'json', messageId: 'ask0' });
  });

  it('draws only the rows in view of 1,000, in Chinese at 320 px', async () => {
    const parts = Array.from({ length: 1000 }, (_, index) => ({
      id: `c${index}`,
      type: 'tool',
      name: 'read',
      status: 'completed',
      title: `file ${index}`,
    }));
    const { trace, chat, emit } = await mountTrace([], { lang: 'zh-CN', width: 320 });
    chat.remove();
    emit({ type: 'history', messages: [{ id: 'm', role: 'assistant', parts }] });
    const tree = await find(trace, '[role=tree]');
    await shows(tree, '模型调用');
    tree.focus();
    await press('End');
    const last = await row(trace, 'file 999');
    expect(tree.getAttribute('aria-activedescendant')).to.equal(last.id);
    expect(rows(trace).length).to.be.below(50);
    expect(tree.scrollWidth).to.be.at.most(tree.clientWidth);
  });

  it('fetches the messages of a subagent that history left out', async () => {
    const [root, callers] = refactoring();
    const loadSession = async (run) => run.sessionId === 'callers' && run.dispatch(callers);
    const { trace } = await mountTrace([root], { methods: { loadSession } });
    await row(trace, 'taxOf');
  });

  it('opens in a drawer from the line of an ended or a running run', async () => {
    const { chat, emit } = await mountChat();
    emit(longTask(2));
    const line = await find(await find(chat, 'agent-run-status'), 'button');
    await click(line);
    await click(await row(await find(chat, 'dialog agent-trace'), 'migrate 1'));
    await click(await button(chat, 'Show in the conversation'));
    await until(() => !one(chat, 'dialog') && focused().getRootNode().host?.localName === 'agent-skill-card');
    emit(
      { type: 'message.update', messageId: 'next', role: 'user', parts: [{ id: 't', type: 'text', text: 'Go on' }] },
      { type: 'run.start' },
    );
    (await find(chat, '.dots')).closest('button').focus();
    await press('Enter');
    await row(await find(chat, 'dialog agent-trace'), 'Go on Running');
    emit({ type: 'run.end', status: 'completed' });
    await row(chat, 'Go on Completed');
    await press('Escape');
    await until(() => focused().role === 'log');
  });

  it('leaves the focus in the conversation when a focused line ends', async () => {
    const { chat, emit } = await mountChat();
    emit(longTask(1), { type: 'message.update', messageId: 'next', role: 'user' }, { type: 'run.start' });
    const line = (await find(chat, '.dots')).closest('button');
    line.focus();
    await until(() => line.title === 'Show the trace');
    emit({ type: 'text.delta', messageId: 'answer', partId: 't', delta: 'Yes' });
    await shows(line, 'Working');
    expect(focused()).to.equal(line);
    emit({ type: 'run.end', status: 'completed' });
    await until(() => focused().role === 'log');
  });
});
