import { expect, fixture, html } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { showPlace } from '../src/components/base/show-place.js';
import { exchange, mountConsole, unload } from './support/console.js';
import { button, click, expectAccessible, find, focused, one, press, shows, textOf, until } from './support/dom.js';
import { ask } from './support/files.js';

const report = { type: 'artifact.update', id: 'report', name: 'report.md' };

describe('agent-console', () => {
  it('heads the session with its title, cost and connection, as text', async () => {
    const { element, own, emit } = await mountConsole();
    await shows(own('[part=header]'), 'New session Connected');
    emit(exchange('<b>Count</b>'), { type: 'usage.update', total: { cost: 1.5 } });
    await shows(own('[part=header]'), '<b>Count</b> Session cost $1.50');
    await expectAccessible(element);
    emit({ type: 'connection', status: 'reconnecting' });
    await shows(own('[part=header]'), 'Reconnecting');
  });

  it('turns tabs by keyboard, mounts only the pane on show, and keeps the chat', async () => {
    const { element, input, own, tab, onTab } = await mountConsole();
    expect(!!own('agent-trace, agent-files, agent-task-panel, agent-task-toast')).to.equal(false);
    tab('conversation').focus();
    for (const [key, name, pane] of [
      ['ArrowRight', 'trace', 'agent-trace'],
      ['ArrowRight', 'files', 'agent-changes'],
      ['End', 'tasks', 'agent-task-panel'],
    ]) {
      await press(key);
      await onTab(name);
      expect(focused().id).to.equal(`tab-${name}`);
      expect(own(pane).offsetHeight).to.be.above(200);
    }
    expect(input.checkVisibility({ visibilityProperty: true })).to.equal(false);
    await press('ArrowRight');
    await onTab('conversation');
    expect(one(element, 'textarea') === input).to.equal(true);
  });

  it('gives a short list of files only its own height, and a long one less than half', async () => {
    const { own, tab, emit } = await mountConsole({ width: 700 });
    emit(report);
    await click(tab('files'));
    await shows(await until(() => own('agent-files')), 'report.md');
    expect(own('agent-files').offsetHeight).to.be.below(120);
    emit(...Array.from({ length: 40 }, (_, index) => ({ ...report, id: `${index}`, name: `${index}.md` })));
    await shows(own('agent-files'), '39.md');
    expect(own('agent-files').offsetHeight).to.be.within(150, own('agent-changes').offsetHeight);
    const list = one(own('agent-files'), '.scroller');
    expect(list.scrollHeight).to.be.above(list.clientHeight);
  });

  it('follows new runs in a trace that was opened from the latest', async () => {
    const { element, own, onTab, emit } = await mountConsole();
    const run = (text) => [ask(text, text), { type: 'run.start' }];
    emit(...run('First'));
    await click((await find(element, '.dots')).closest('button'));
    await onTab('trace');
    await shows(await find(own('agent-trace'), '[role=tree]'), 'First');
    emit({ type: 'run.end', status: 'completed' }, ...run('Second'));
    await shows(one(own('agent-trace'), '[role=tree]'), 'Second');
  });

  it('shows a waiting request from another tab, and leads to it', async () => {
    const { element, tab, onTab, emit } = await mountConsole();
    await click(tab('files'));
    emit({ type: 'run.start' }, { type: 'approval.request', id: 'r', title: 'Deploy' });
    await find(tab('conversation'), '[aria-label="Needs you"]');
    await until(() => one(element, 'agent-approval-panel')?.tabIndex === 0);
    await click(await button(element, 'Review'));
    await onTab('conversation');
    await until(() => focused().localName === 'agent-approval-panel');
  });

  it('counts files and running tasks, and keeps the toast on every tab', async () => {
    const { own, tab, emit } = await mountConsole();
    emit(report, { type: 'task.update', id: 't', status: 'running' });
    await shows(tab('files'), 'Files 1');
    await shows(tab('tasks'), 'Tasks 1');
    emit({ type: 'task.update', id: 't', status: 'completed' });
    await until(() => textOf(tab('tasks')) === 'Tasks');
    expect(!!own('agent-task-toast')).to.equal(true);
  });

  it('turns to the tab of a place, without a drawer and without losing focus', async () => {
    const { element, input, own, onTab, emit } = await mountConsole();
    emit(exchange());
    input.focus();
    for (const [kind, name] of [
      ['trace', 'trace'],
      ['message', 'conversation'],
      ['task', 'tasks'],
      ['tool', 'conversation'],
    ]) {
      await showPlace(own('agent-chat'), { kind, id: 'a' });
      await onTab(name);
      expect(element.matches(':focus-within')).to.equal(true);
    }
    expect(!!one(element, 'dialog')).to.equal(false);
  });

  it('previews a file in place of the host’s details, and gives focus back', async () => {
    const { input, own, emit } = await mountConsole({ children: html`<p slot="detail">Ticket 7</p>` });
    await shows(own('[part=detail]'), 'Ticket 7');
    emit(report);
    input.focus();
    await showPlace(own('agent-chat'), { kind: 'artifact', id: 'report' });
    await find(own('[part=detail]'), 'agent-file-preview');
    await click(own('[part=detail] > .bar button'));
    await shows(own('[part=detail]'), 'Ticket 7');
    expect(focused() === input).to.equal(true);
  });

  it('hands slots on to the chat, also one that is filled later', async () => {
    const { element } = await mountConsole({ children: html`<b slot="header-end">Beta</b>` });
    await shows(element, 'Beta');
    await shows(element, 'What can I help with?');
    element.append(Object.assign(document.createElement('p'), { slot: 'empty', textContent: 'Hello there' }));
    await shows(element, 'Hello there');
  });

  it('turns the graph on unless the host says otherwise', async () => {
    const { controller } = await mountConsole();
    expect(controller.state.settings.get().graph).to.equal(true);
    const plain = await fixture(html`<agent-console graph="false"></agent-console>`);
    await find(plain, 'textarea');
    expect(plain.controller.state.settings.get().graph).to.equal(false);
  });

  it('connects without waiting for its view', async () => {
    customElements.define(
      'slow-console',
      class extends customElements.get('agent-console') {
        loadView = () => new Promise(() => {});
      },
    );
    let connected = false;
    const adapter = { send: async () => {}, connect: async () => void (connected = true) };
    (await fixture(html`<div></div>`)).append(Object.assign(document.createElement('slow-console'), { adapter }));
    await until(() => connected);
  });

  for (const [dir, sign] of [
    ['ltr', 1],
    ['rtl', -1],
  ]) {
    it(`resizes a column by pointer and keyboard, ${dir}`, async () => {
      const { own } = await mountConsole({ dir });
      const isWide = (width) => until(() => own('[part=sidebar]').offsetWidth === width);
      const x = Math.round(own('.resizer').getBoundingClientRect().x + 4);
      await sendMouse({ type: 'move', position: [x, 300] });
      await sendMouse({ type: 'down' });
      await sendMouse({ type: 'move', position: [x + sign * 100, 400] });
      await sendMouse({ type: 'up' });
      await sendMouse({ type: 'move', position: [x, 300] });
      await isWide(364);
      own('.resizer').focus();
      await press('ArrowLeft');
      await isWide(364 - sign * 16);
      await press('Home');
      await isWide(200);
      await press('Enter');
      await isWide(264);
    });
  }

  it('folds by its own width into drawers that leave the conversation whole', async () => {
    const { element, own, emit, controller } = await mountConsole();
    own('.resizer').focus();
    element.style.width = '320px';
    await until(() => !own('[part=sidebar]'));
    expect(focused().id).to.equal('tab-conversation');
    const toggle = await button(element, 'Sessions');
    await click(toggle);
    await until(() => own('dialog:modal agent-session-list'));
    expect(own('agent-chat').offsetWidth).to.equal(320);
    expect(own('.frame').scrollWidth).to.equal(320);
    await press('Escape');
    await until(() => !own('dialog'));
    expect(focused() === toggle).to.equal(true);

    emit(report);
    await showPlace(own('agent-chat'), { kind: 'artifact', id: 'report' });
    await until(() => own('dialog:modal agent-file-preview'));
    await press('Escape');
    await until(() => controller.state.current.get().memory.get('selected:artifact') === null);
  });

  it('opens no drawer while it is hidden, which would block the page', async () => {
    const { element, own, emit } = await mountConsole({ width: 400 });
    emit(report);
    await showPlace(own('agent-chat'), { kind: 'artifact', id: 'report' });
    await until(() => own('dialog:modal'));
    element.hidden = true;
    await until(() => !own('dialog'));
    element.hidden = false;
    await until(() => own('dialog:modal agent-file-preview'));
  });

  it('marks the folded sessions when another one is waiting', async () => {
    const { element, emit } = await mountConsole({ width: 400 });
    emit({ type: 'approval.request', sessionId: 'other', id: 'r', title: 'Deploy' });
    const toggle = await button(element, 'Sessions');
    await until(() => toggle.title === 'Another session needs you');
  });

  it('is as it was after a reload', async () => {
    const before = await mountConsole({ id: 'reloaded' });
    before.emit(exchange(), report);
    await showPlace(before.own('agent-chat'), { kind: 'artifact', id: 'report' });
    (await until(() => before.own('[part=detail] .resizer'))).focus();
    await press('ArrowLeft');
    await click(before.tab('files'));
    await click(await button(before.element, 'Sessions'));
    await unload(before.element);

    const { own, onTab } = await mountConsole({ id: 'reloaded' });
    await onTab('files');
    await shows(own('[part=header]'), 'Count the sheep');
    expect(!!own('[part=sidebar]')).to.equal(false);
    expect(own('agent-file-preview').parentElement.offsetWidth).to.equal(436);
  });
});
