import { expect } from '@open-wc/testing';
import { resetMouse, sendMouse } from '@web/test-runner-commands';
import { deferred, frames, mountChat } from './support/chat.js';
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

const said = (id, role, text, more = {}, ...parts) => ({
  id,
  role,
  parts: [{ id: 'text', type: 'text', text }, ...parts],
  ...more,
});
const csv = { name: 'a.csv', mediaType: 'text/csv', url: 'data:text/csv;base64,YQ==' };
const history = (last = {}) => ({
  type: 'history',
  messages: [
    said(
      'q1',
      'user',
      'First question',
      { createdAt: new Date(2020, 2, 4, 9).getTime() },
      { id: 'f', type: 'file', ...csv },
    ),
    said('a1', 'assistant', 'First answer'),
    said('q2', 'user', 'Second question'),
    said('a2', 'assistant', 'Second answer', last),
  ],
});

async function mountTalk(methods = {}, last = {}) {
  const mounted = await mountChat(methods);
  mounted.emit(history(last));
  await shows(mounted.chat, 'Second answer');
  await shows(mounted.chat, 'a.csv');
  const row = (id) => all(mounted.chat, 'agent-message').find(({ message }) => message.info.get().id === id);
  return { ...mounted, row };
}

async function hover(element) {
  const { x, y } = element.getBoundingClientRect();
  await sendMouse({ type: 'move', position: [Math.round(x + 5), Math.round(y + 12)] });
}

/** Hides what is undone, and shows it again, as opencode does. */
async function revert(messageId, { session, dispatch }) {
  const { ids } = session.messages;
  ids.forEach((id, index) =>
    dispatch({ type: 'message.update', messageId: id, hidden: !!messageId && index >= ids.indexOf(messageId) }),
  );
}

async function edit(row, text) {
  await hover(row);
  await click(await button(row, 'Edit message'));
  await until(() => focused() === one(row, 'textarea'));
  await type(text);
}

beforeEach(() => resetMouse());

describe('the actions of a message', () => {
  it('come with the pointer, move nothing, and are only those that the backend has', async () => {
    const { chat, row } = await mountTalk();
    const boxes = () => all(chat, 'agent-message').map((each) => each.getBoundingClientRect().toJSON());
    const before = boxes();
    expect(!!one(chat, '[part=copy]')).to.equal(false);
    await hover(row('q1'));
    await button(row('q1'), 'Copy message');
    expect(textOf(one(row('q1'), 'time'))).to.equal('Mar 4, 2020');
    await hover(row('a2'));
    await button(row('a2'), 'Copy answer');
    expect(boxes()).to.eql(before);
    for (const name of ['Edit message', 'Regenerate', 'Good answer']) expect(!!buttonNamed(chat, name)).to.equal(false);
  });

  it('are reached by keyboard', async () => {
    const { chat, row, input } = await mountTalk({ revert });
    input.focus();
    while (!one(chat, '[part=scroller]').matches(':focus-within')) await press('Shift+Tab');
    const target = await button(row('q2'), 'Edit message');
    for (let presses = 0; presses < 12 && focused() !== target; presses++) await press('Shift+Tab');
    await press('Enter');
    await until(() => focused().value === 'Second question');
    await expectAccessible(chat);
    await press('Escape');
    await until(() => focused().ariaLabel === 'Edit message');
  });

  it('rate an answer, take that back, and regenerate only the last, once', async () => {
    const [ratings, reply] = [[], deferred()];
    let asked = 0;
    const { chat, row, input } = await mountTalk({
      rate: async (id, rating) => void ratings.push([id, rating]),
      regenerate: () => (asked++, reply.promise),
    });
    const good = await button(row('a2'), 'Good answer');
    for (const pressed of ['true', 'false']) {
      await click(good);
      await until(() => good.ariaPressed === pressed);
    }
    expect(ratings).to.eql([
      ['a2', 'good'],
      ['a2', 'none'],
    ]);
    await hover(row('a1'));
    await button(row('a1'), 'Bad answer');
    expect(all(chat, '[part=regenerate]').length).to.equal(1);
    for (let clicks = 0; clicks < 2; clicks++) await click(await button(row('a2'), 'Regenerate'));
    await until(() => asked && focused() === input);
    expect(asked).to.equal(1);
    reply.resolve();
  });

  it('mark a queued prompt until it is taken', async () => {
    const { chat, emit } = await mountTalk();
    emit({ type: 'message.update', messageId: 'q2', queued: true });
    await shows(chat, 'Queued');
    emit({ type: 'message.update', messageId: 'q2', queued: false });
    await until(() => !textOf(chat).includes('Queued'));
  });
});

describe('editing a prompt', () => {
  it('undoes it, and sends the new text with its files', async () => {
    const { chat, row, calls, input } = await mountTalk({ revert });
    await edit(row('q1'), ', changed');
    await press('Enter');
    await until(() => calls.send.length);
    expect(calls.send[0]).to.deep.include({ text: 'First question, changed', files: [csv] });
    await until(() => !textOf(chat).includes('Second answer'));
    expect(focused() === input).to.equal(true);
  });

  const refuse = () => Promise.reject(new Error('Refused'));
  for (const [step, methods] of Object.entries({ undoing: { revert: refuse }, sending: { revert, send: refuse } })) {
    it(`loses nothing if the ${step} fails`, async () => {
      const { chat, row, input } = await mountTalk(methods);
      await edit(row('q1'), '!');
      await press('Enter');
      await shows(chat, 'could not be sent');
      await shows(chat, 'Second answer');
      await until(() => focused() === one(row('q1'), 'textarea'));
      expect([focused().value, input.value]).to.eql(['First question!', '']);
    });
  }

  it('leaves the text in the composer if the undoing cannot be taken back', async () => {
    const remove = async (id, { dispatch }) => id && dispatch({ type: 'history', messages: [] });
    const { row, input } = await mountTalk({ revert: remove, send: refuse });
    await edit(row('q2'), '!');
    await press('Enter');
    await until(() => input.value === 'Second question!');
  });

  it('outlives its row, and waits for a run to end', async () => {
    const { chat, row, controller, calls, emit } = await mountTalk({ revert });
    await edit(row('q2'), '?');
    emit({ type: 'run.start' });
    await shows(chat, 'once the agent is ready');
    await press('Enter');
    await resetMouse();
    const { sessionId } = controller;
    await controller.openSession('other');
    await until(() => !row('q2'));
    await controller.openSession(sessionId);
    await until(() => row('q2') && one(row('q2'), 'textarea')?.value === 'Second question?');
    expect(calls.send).to.eql([]);
  });
});

describe('around the messages', () => {
  it('sends a follow-up question, which then goes', async () => {
    const { chat, calls, input } = await mountTalk({}, { suggestions: ['And <b>then</b>?'] });
    await click(await button(chat, 'And <b>then</b>?'));
    await until(() => calls.send[0]?.text === 'And <b>then</b>?' && !one(chat, '[part=chip]'));
    expect(focused() === input).to.equal(true);
  });

  it("keeps the host's footer while the row wakes", async () => {
    const { chat, row } = await mountTalk();
    chat.renderFooter = ({ id }) => Object.assign(document.createElement('mark'), { textContent: `About ${id}` });
    const mark = await find(row('a1'), 'mark');
    await hover(row('a1'));
    await button(row('a1'), 'Copy answer');
    expect(mark.isConnected).to.equal(true);
    expect(all(chat, 'mark').map(textOf)).to.eql(['About a1', 'About a2']);
  });

  for (const [way, turnOn] of Object.entries({
    setting: (chat) => (chat.avatars = true),
    theme: (chat) => chat.style.setProperty('--agent-avatar-size', '28px'),
  })) {
    it(`shows avatars by a ${way}`, async () => {
      const { chat, row } = await mountTalk();
      expect(!!one(chat, '[part=avatar]')).to.equal(false);
      turnOn(chat);
      const box = async (id, selector) => (await find(row(id), selector)).getBoundingClientRect();
      const [user, agent] = [await box('q2', '[part=avatar]'), await box('a2', '[part=avatar]')];
      expect([user.width, agent.width]).to.eql([28, 28]);
      expect(user.left).to.be.above((await box('q2', '[part=prompt]')).right);
      expect(agent.right).to.be.below((await box('a2', 'agent-markdown')).left);
    });
  }

  it("copies the host's avatar to every row, and follows its changes", async () => {
    const { chat } = await mountTalk();
    const avatars = () => all(chat, '[part=avatar]').map(textOf).join();
    chat.avatars = true;
    await until(() => avatars() === ',,,');
    const own = chat.appendChild(Object.assign(document.createElement('b'), { slot: 'avatar-user', textContent: 'A' }));
    await until(() => avatars() === 'A,,A,');
    own.textContent = 'B';
    await until(() => avatars() === 'B,,B,');
  });

  it('hides reasoning when the reader says so', async () => {
    const { chat, emit, controller } = await mountTalk();
    emit({ type: 'reasoning.set', messageId: 'a2', partId: 'why', text: 'Because' });
    await find(chat, 'agent-thinking-block');
    controller.state.preferences.set('showThinking', false);
    await until(() => !one(chat, 'agent-thinking-block'));
  });

  it('welcomes with quick prompts and a slot', async () => {
    const { chat, calls } = await mountChat();
    chat.prompts = ['Plain', { label: 'Refunds', text: 'List the refunds' }];
    const extra = Object.assign(document.createElement('p'), { slot: 'welcome', textContent: 'Extra' });
    one(chat, 'agent-message-list').append(extra);
    await shows(chat, 'What can I help with? Plain Refunds Extra');
    await frames();
    await expectAccessible(chat);
    await click(await button(chat, 'Refunds'));
    await until(() => calls.send[0]?.text === 'List the refunds');
  });
});
