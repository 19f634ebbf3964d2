import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { DraftFiles } from '../src/controllers/draft-files.js';
import { deferred, frames } from './support/chat.js';
import { textFile } from './support/composer.js';
import {
  all,
  button,
  buttonNamed,
  click,
  expectAccessible,
  find,
  focused,
  one,
  press,
  shows,
  textOf,
  type,
  until,
} from './support/dom.js';
import { underProvider } from './support/under-provider.js';

const daysAgo = (days) => new Date().setHours(0, 0, 1) - days * 86_400_000 + (days ? 12 * 3_600_000 : 0);
const three = [
  { sessionId: 'a', title: 'Alpha', updatedAt: daysAgo(0), model: 'acme/large', preview: 'All **done**' },
  { sessionId: 'b', title: 'Beta 订单', updatedAt: daysAgo(1), todoProgress: { completed: 1, total: 4 } },
  { sessionId: 'c', title: '<b>Gamma</b>', updatedAt: daysAgo(90) },
];
const many = Array.from({ length: 5000 }, (_, n) => ({
  sessionId: `s${n}`,
  title: `Order ${n}.`,
  updatedAt: daysAgo(n),
}));
const listing = (sessions) => async (link) =>
  sessions.forEach((info) => link.dispatch({ type: 'session.update', ...info }));

async function mount(methods = {}, options = {}) {
  const backend = {
    listSessions: listing(three),
    async loadSession() {},
    async renameSession() {},
    async deleteSession() {},
  };
  const page = await underProvider(
    html`<agent-session-list style="height:400px;width:280px"></agent-session-list>`,
    { ...backend, ...methods },
    options,
  );
  const list = page.root.firstElementChild;
  await find(list, 'input');
  const titles = () => all(list, '.title').map(textOf);
  const row = (title) => until(() => all(list, '.open').find((open) => textOf(one(open, '.title')) === title));
  return { ...page, list, titles, row };
}

describe('agent-session-list', () => {
  it('fetches the sessions and groups them by recency', async () => {
    const { list, titles, row } = await mount();
    expect(textOf(await row('Alpha'))).to.include('All done large');
    expect(textOf(await row('Beta 订单'))).to.include('1/4');
    expect(titles()).to.eql(['Alpha', 'Beta 订单', '<b>Gamma</b>']);
    expect(all(list, 'h3').map(textOf)).to.eql(['Today', 'Yesterday', 'Older']);
    await expectAccessible(list);
  });

  it('shows loading, a failure that can be tried again, and an empty list', async () => {
    let reply = deferred();
    const { list } = await mount({ listSessions: () => reply.promise });
    await shows(list, 'Loading sessions');
    await aTimeout(50);
    reply.reject(new Error('down'));
    const again = await button(list, 'Try again');
    (reply = deferred()).resolve();
    await click(again);
    await shows(list, 'No sessions yet');
  });

  it('gets the list although the unused session on show was left meanwhile', async () => {
    const [asked, reply] = [deferred(), deferred()];
    const { controller, row } = await mount({
      listSessions: (link) => (asked.resolve(), reply.promise.then(() => listing(three)(link))),
    });
    await asked.promise;
    await controller.openSession();
    reply.resolve();
    expect(await row('Alpha')).to.exist;
  });

  it('fetches the list again for another connection', async () => {
    const { controller, row, titles } = await mount();
    await row('Alpha');
    controller.clear();
    controller.connect({ async send() {}, listSessions: listing([{ sessionId: 'z', title: 'Zeta' }]) });
    await row('Zeta');
    expect(titles()).to.eql(['Zeta']);
  });

  it('opens a session unless prevented, and keeps nothing of an unused one', async () => {
    const { list, controller, row } = await mount();
    const asked = [];
    list.addEventListener('agent-session-open', (event) => asked.push(event.detail) === 1 && event.preventDefault());
    await click(await row('Alpha'));
    expect(controller.sessionId).not.to.equal('a');
    await click(await button(list, 'New session'));
    await click(await row('Alpha'));
    await until(() => one(list, '[aria-current=true]'));
    expect(asked).to.eql([{ id: 'a' }, {}, { id: 'a' }]);
    expect(controller.state.sessions.ids).to.have.members(['a', 'b', 'c']);
  });

  it('leads back to the draft of a new session', async () => {
    const { list, controller, row } = await mount();
    controller.state.current.get().draft.set('Half a thought');
    await click(await row('Alpha'));
    await click(await button(list, 'New session'));
    expect(controller.state.current.get().draft.get()).to.equal('Half a thought');
  });

  it('leads back to a new session that holds only a file', async () => {
    const { list, controller, row } = await mount();
    const session = controller.state.current.get();
    DraftFiles.of(controller.state, session).add([textFile('a.txt')], '*/*');
    await click(await row('Alpha'));
    await click(await button(list, 'New session'));
    expect(controller.sessionId).to.equal(session.id);
  });

  it('withdraws its question about a session at logout', async () => {
    const { list, controller, row } = await mount();
    (await row('Alpha')).focus();
    await press('Delete');
    await find(list, 'dialog[open]');
    await controller.reset();
    await until(() => !one(list, 'dialog'));
  });

  it('sends no half-typed name after a logout', async () => {
    const names = [];
    const { list, controller, row } = await mount({ renameSession: async (name) => void names.push(name) });
    (await row('Alpha')).focus();
    await press('F2');
    await until(() => focused() === one(list, '.rename'));
    await type('Private');
    await controller.reset();
    await until(() => !one(list, '.rename'));
    await click(await row('Beta 订单'));
    await controller.refresh();
    expect(names).to.eql([]);
  });

  it('follows a run from its first prompt, and is not redrawn by its tokens', async () => {
    const { list, controller, emit, row } = await mount({
      send: (_, run) => (run.dispatch({ type: 'run.start' }), deferred().promise),
    });
    void controller.send('Why is\nthe total wrong?');
    const open = await row('Why is the total wrong?');
    await shows(open, 'Running');
    const token = (delta) => emit({ type: 'text.delta', messageId: 'm', partId: 'p', delta });
    token('It');
    await aTimeout(60);
    let updates = 0;
    list.addController({ hostUpdated: () => updates++ });
    for (const word of [' is', ' rounded', ' twice']) await frames(token(word));
    expect(updates).to.equal(0);
    emit({ type: 'approval.request', id: 'r', title: 'Run?' });
    await shows(open, 'Needs you');
    emit({ type: 'run.end', status: 'completed' });
    await shows(open, 'It is rounded twice');
  });

  it('searches by every word, and opens the first match with Enter', async () => {
    const { list, controller, titles, row } = await mount();
    await row('Alpha');
    list.focus();
    await until(() => focused().type === 'search');
    await type('LARGE alp');
    await until(() => titles().length === 1);
    await press('Enter');
    expect(controller.sessionId).to.equal('a');
    await type('x');
    await shows(list, 'No session matches');
    await press('Escape');
    await until(() => titles().length === 3);
  });

  it('renames by keyboard, and gives focus back', async () => {
    const { controller, row } = await mount();
    (await row('Alpha')).focus();
    await press('ArrowDown');
    await press('F2');
    await until(() => focused().matches('.rename'));
    await type('Dropped');
    await press('Escape');
    await press('F2');
    await until(() => focused().matches('.rename'));
    await type('Kept');
    await press('Enter');
    expect((await row('Kept')) === focused()).to.equal(true);
    expect(controller.sessions()[1].title).to.equal('Kept');
  });

  it('says why a rename failed, and keeps the name', async () => {
    const { list, row } = await mount({ renameSession: () => Promise.reject(new Error('Name taken')) });
    (await row('Alpha')).focus();
    await press('F2');
    await until(() => focused().matches('.rename'));
    await type('Mine');
    await press('Enter');
    await shows(list, 'Could not rename the session. Name taken');
    await until(() => focused().value === 'Mine');
  });

  it('deletes only after a confirmation, and moves focus to the next session', async () => {
    const { list, titles, row } = await mount();
    const alpha = await row('Alpha');
    alpha.focus();
    await press('Delete');
    await until(() => textOf(focused()) === 'Cancel');
    await expectAccessible(list);
    await press('Enter');
    await until(() => focused() === alpha && !one(list, 'dialog'));
    await press('Tab');
    await press('Tab');
    await press('Enter');
    await click(await find(list, 'dialog[open] .danger'));
    await until(() => titles().length === 2);
    expect((await row('Beta 订单')) === focused()).to.equal(true);
  });

  it('offers no command that the backend lacks', async () => {
    const { list, row } = await mount({ renameSession: undefined });
    await click(await row('Alpha'));
    await button(list, 'Delete');
    expect(buttonNamed(list, 'Rename')).to.equal(undefined);
  });

  it('draws a window of 5,000 sessions, and keeps focus while it scrolls', async () => {
    const { list, titles, row } = await mount({ listSessions: listing(many) });
    (await row('Order 0.')).focus();
    await press('End');
    await until(() => textOf(focused()).startsWith('Order 4999.'));
    expect(titles().length).to.be.below(30);
    one(list, '[part=body]').scrollTop = 0;
    await row('Order 0.');
    await press('ArrowUp');
    await until(() => textOf(focused()).startsWith('Order 4998.'));
  });

  it('works alone, in Chinese', async () => {
    const list = await fixture(
      html`<agent-session-list lang="zh-CN" .sessions=${[{ id: 'x', updatedAt: Date.now() }]}></agent-session-list>`,
    );
    await shows(list, '今天 未命名会话');
    expect(one(list, '.actions')).to.equal(undefined);
  });
});
