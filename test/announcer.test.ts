import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { AgentController } from '../src/controllers/agent-controller.js';
import { mountChat, recordingAdapter } from './support/chat.js';
import { mountConsole } from './support/console.js';
import { all, find, shows, until } from './support/dom.js';

const LIVE = '[role=status], [role=alert], [role=log]:not([aria-live=off]), [aria-live]:not([aria-live=off]), output';
const [WORKING, WAITING, FINISHED] = [
  'The agent is working.',
  'The agent is waiting for your answer.',
  'The agent has finished.',
];
const start = { type: 'run.start' };
const end = { type: 'run.end', status: 'completed' };
const approval = (id) => ({ type: 'approval.request', id, title: 'Deploy' });

/** Records each piece of text that appears in any live region under `root` that a screen reader would hear. */
function listen(root) {
  const heard = [];
  const seen = new WeakMap();
  const poll = () => {
    for (const region of all(root, LIVE).filter((region) => region.checkVisibility({ visibilityProperty: true }))) {
      const texts = document.createTreeWalker(region, NodeFilter.SHOW_TEXT);
      for (let node; (node = texts.nextNode()); seen.set(node, node.data))
        if (node.data.trim() && seen.get(node) !== node.data) heard.push(node.data.trim());
    }
  };
  poll();
  heard.length = 0;
  return async (...expected) => {
    await until(() => (poll(), heard.length >= expected.length));
    await aTimeout(60);
    poll();
    expect(heard.splice(0)).to.eql(expected);
  };
}

async function hearsEachEventOnce(root, { dispatch }) {
  const hears = listen(root);
  dispatch(start);
  await hears(WORKING);
  for (let token = 1; token <= 300; token++) {
    dispatch({ type: 'text.delta', messageId: 'a', partId: 't', delta: 'word ' });
    if (token % 150 === 0) await hears();
  }
  dispatch(approval('1'));
  await hears(WAITING);
  dispatch({ type: 'approval.resolved', id: '1' });
  await hears();
  dispatch(end);
  await hears(FINISHED);
  dispatch(start);
  await hears(WORKING);
  dispatch({ type: 'run.end', status: 'failed', error: { message: 'Out of credit' } });
  await hears('Out of credit');
}

describe('the announcer', () => {
  const layouts = {
    'a chat': (adapter) => html`<agent-chat .adapter=${adapter}></agent-chat>`,
    'a layout with no list': (adapter) =>
      html`<agent-provider .adapter=${adapter}><agent-approval-panel></agent-approval-panel></agent-provider>`,
    'a layout that shows everything twice': (adapter) =>
      html`<agent-provider .adapter=${adapter}>
        <agent-chat></agent-chat><agent-message-list></agent-message-list><agent-notices></agent-notices>
      </agent-provider>`,
    'a closed launcher': (adapter) => html`<agent-launcher .adapter=${adapter}></agent-launcher>`,
  };
  for (const [name, layout] of Object.entries(layouts)) {
    it(`tells each event once, and no token, in ${name}`, async () => {
      const element = await fixture(layout(recordingAdapter().adapter));
      await hearsEachEventOnce(element, element.controller);
    });
  }

  it('speaks once for elements that share a controller, through one that is on show', async () => {
    const controller = new AgentController(recordingAdapter().adapter);
    const chat = (hidden) => html`<agent-chat ?hidden=${hidden} .controller=${controller}></agent-chat>`;
    await hearsEachEventOnce(await fixture(html`<div>${[true, false, false].map(chat)}</div>`), controller);
  });

  it('speaks while a console shows another tab, and from inside an open dialog', async () => {
    const { element, emit, tab, onTab, search, own } = await mountConsole();
    tab('tasks').click();
    await onTab('tasks');
    await shows(element, 'No sessions yet');
    await shows(element, 'leaves running');
    const hears = listen(element);
    emit(start);
    await hears(WORKING);
    await search();
    const hearsInDialog = listen(own('dialog'));
    emit(end);
    await hearsInDialog(FINISHED);
  });

  it('tells of a request once while a console shows another tab', async () => {
    const { element, emit, tab, onTab } = await mountConsole();
    tab('tasks').click();
    await onTab('tasks');
    await shows(element, 'No sessions yet');
    await shows(element, 'leaves running');
    const hears = listen(element);
    emit(approval('1'));
    await hears(WAITING);
  });

  it('says nothing of a subagent’s run, but tells of its request', async () => {
    const { chat, emit } = await mountChat();
    const hears = listen(chat);
    emit(start, { type: 'subagent.update', messageId: 'a', id: 'child', status: 'running' });
    await hears(WORKING);
    emit(
      { ...start, sessionId: 'child' },
      { type: 'text.set', sessionId: 'child', messageId: 'c', partId: 't', text: 'Hi' },
    );
    (await find(await find(chat, 'agent-subagent-card'), '[aria-expanded=false]')).click();
    await hears();
    emit({ ...approval('1'), sessionId: 'child' });
    await hears(WAITING);
    emit({ ...end, sessionId: 'child' });
    await hears();
  });

  it('tells of each request, of a failure with no cause, and of a lost connection', async () => {
    const { chat, emit } = await mountChat();
    const hears = listen(chat);
    emit(start, approval('1'), approval('2'));
    await hears(WORKING, WAITING);
    emit({ type: 'question.request', id: '3', questions: [{ text: 'Where?' }] });
    await hears(WAITING);
    emit({ type: 'run.end', status: 'failed' });
    await hears('The agent could not finish.');
    emit({ type: 'connection', status: 'reconnecting' });
    await hears('Connection lost. Reconnecting…');
  });

  it('repeats nothing on a change of language or a return to the session', async () => {
    const { chat, emit, controller } = await mountChat();
    const hears = listen(chat);
    emit(start, { type: 'text.set', messageId: 'a', partId: 't', text: 'Hi' });
    await hears(WORKING);
    chat.lang = 'zh-CN';
    await find(chat, '[aria-label=对话]');
    await hears();
    emit(end);
    await hears('助手已完成。');
    const { sessionId } = controller;
    await controller.openSession();
    await hears();
    await controller.openSession(sessionId);
    await hears();
  });
});
