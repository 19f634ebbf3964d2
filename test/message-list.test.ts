import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { showPlace } from '../src/components/base/show-place.js';
import { frames, mountChat } from './support/chat.js';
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

const messages = (from, to) =>
  Array.from({ length: to - from }, (_, offset) => {
    const index = from + offset;
    const text = `Message ${index}.${' More words follow here.'.repeat((index * 7) % 23)}`;
    return { id: `m${index}`, role: index % 2 ? 'assistant' : 'user', parts: [{ id: 'text', type: 'text', text }] };
  });

async function mountList(count, methods = {}, more = {}) {
  const mounted = await mountChat(methods);
  const { chat, emit } = mounted;
  chat.style.height = '500px';
  emit({ type: 'history', messages: messages(more.from ?? 0, count), ...more });
  await shows(chat, `Message ${count - 1}.`);
  const scroller = one(chat, '[part=scroller]');
  const rows = () => [...scroller.querySelectorAll('agent-message')];
  const gap = () => scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop;
  const offsetOf = (element) => Math.round(element.getBoundingClientRect().top - scroller.getBoundingClientRect().top);
  const rowInView = () => rows().find((row) => offsetOf(row) + row.offsetHeight > 100 && offsetOf(row) <= 100);
  const rest = async () => {
    for (let before; before !== (before = [scroller.scrollTop, scroller.scrollHeight, rows().length].join());)
      await frames(4);
  };
  const grow = async (text = 'More text.\n\n'.repeat(20), messageId = 'live') => {
    emit({ type: 'text.delta', messageId, partId: 'text', delta: `${text}end-${++grow.count} ` });
    await shows(rows().at(-1).parentElement, `end-${grow.count}`);
    await rest();
  };
  grow.count = 0;
  await rest();
  return { ...mounted, scroller, rows, gap, offsetOf, rowInView, rest, grow, list: one(chat, 'agent-message-list') };
}

describe('following the stream', () => {
  it('stays at the end through sudden growth, and through a shrink between layouts', async () => {
    const { chat, gap, grow, rows, rest } = await mountList(20);
    await grow('A line.\n\n'.repeat(400));
    expect(gap()).to.be.below(2);
    const row = rows().at(-1);
    row.hidden = true;
    void chat.offsetHeight;
    row.hidden = false;
    await rest();
    await grow();
    expect(gap()).to.be.below(2);
  });

  it('stops for 30 px upward, counts what is new, and stops again after a jump', async () => {
    const { chat, scroller, gap, grow } = await mountList(20);
    for (const messageId of ['first', 'second']) {
      scroller.scrollTop -= 30;
      const top = scroller.scrollTop;
      await button(chat, 'Jump to latest');
      await grow(undefined, messageId);
      expect(scroller.scrollTop).to.equal(top);
      await click(await button(chat, 'Jump to latest 1 new'));
      await grow(undefined, messageId);
      expect(gap()).to.be.below(2);
    }
  });

  it('stops at once for a wheel or a key, and resumes near the end', async () => {
    const { chat, scroller, gap, grow, rest } = await mountList(20);
    scroller.focus();
    for (const gesture of [
      () => scroller.dispatchEvent(new WheelEvent('wheel', { deltaY: -1 })),
      () => press('ArrowUp'),
    ]) {
      await gesture();
      await grow();
      expect(gap()).to.be.above(300);
      scroller.scrollTop += gap() - 60;
      await rest();
      await grow();
      expect(gap()).to.be.below(2);
    }
    expect(buttonNamed(chat, 'Jump to latest')).to.equal(undefined);
  });

  it('stands still while the mouse selects, and keeps the selection in view', async () => {
    const { chat, rows, scroller, grow } = await mountList(20);
    await grow('Select this sentence please. ');
    const { x, y } = one(rows().at(-1), 'p').getBoundingClientRect();
    const top = scroller.scrollTop;
    const move = (by) => sendMouse({ type: 'move', position: [Math.round(x + by), Math.round(y + 10)] });
    await move(1);
    await sendMouse({ type: 'down' });
    await grow();
    await move(140);
    await sendMouse({ type: 'up' });
    await grow();
    expect(String(getSelection())).to.match(/^Select this sen.{0,14}$/);
    expect(scroller.scrollTop).to.equal(top);
    await button(chat, 'Jump to latest');
  });

  it('keeps a 2 MB prompt whole, in a bubble that scrolls', async () => {
    const { chat, controller } = await mountChat();
    const text = 'a line of a pasted log 🎉\n'.repeat(80_000);
    await controller.send(text);
    const bubble = await find(chat, '[part=prompt]');
    expect(bubble.textContent.trim() === text.trim()).to.equal(true);
    expect(bubble.offsetHeight).to.be.below(400);
  });

  it('returns to the end when the user sends', async () => {
    const { controller, scroller, gap, rest } = await mountList(500);
    scroller.scrollTop = 2000;
    await rest();
    await controller.send('Here I am');
    await shows(scroller, 'Here I am');
    await rest();
    expect(gap()).to.be.below(2);
  });

  it('updates one markdown element for a token, and no other element', async () => {
    const { chat, emit, grow } = await mountList(20);
    emit({ type: 'run.start' });
    await grow('Start ');
    const updated = [];
    for (const element of [chat, ...all(chat, ':defined')])
      element.addController?.({ hostUpdated: () => updated.push(element.localName) });
    await grow('more ');
    expect(updated.filter((name) => name !== 'agent-markdown')).to.eql([]);
  });

  it('shows what the user typed as typed', async () => {
    const { chat, controller } = await mountChat();
    await controller.send('Put <tenant> in Map<K,V>\n  **now**');
    expect((await find(chat, '[part=prompt]')).textContent).to.equal('Put <tenant> in Map<K,V>\n  **now**');
  });
});

describe('long conversations', () => {
  after(() => sendMouse({ type: 'move', position: [0, 0] }));

  it('keeps a short one whole in the DOM, with no search of its own and no animation', async () => {
    const { chat, rows, gap } = await mountList(120);
    expect([rows().length, buttonNamed(chat, 'Search the conversation')]).to.eql([120, undefined]);
    expect(rows().flatMap((row) => row.getAnimations())).to.eql([]);
    expect(gap()).to.be.below(2);
  });

  it('mounts few of 20,000, wherever the reader goes', async () => {
    const { chat, scroller, rows, rowInView, rest } = await mountList(20_000);
    await expectAccessible(chat);
    for (const share of [0.5, 0.1, 0.9, 0]) {
      scroller.scrollTop = scroller.scrollHeight * share;
      await rest();
      expect(rows().length).to.be.within(3, 60);
      expect(Number(/Message (\d+)/.exec(textOf(rowInView()))[1])).to.be.closeTo(20_000 * share, 300);
    }
  });

  it('scrolls up through unmeasured rows without a jump', async () => {
    const { scroller, rowInView, offsetOf, rest } = await mountList(2000);
    for (let step = 0; step < 12; step++) {
      const row = rowInView();
      const before = offsetOf(row);
      scroller.scrollTop -= 300;
      await rest();
      expect(offsetOf(row) - before).to.be.closeTo(300, 1);
    }
  });

  it('keeps the focused row when it scrolls away', async () => {
    const { chat, scroller, rest } = await mountList(2000);
    await click(all(chat, 'agent-markdown').at(-1));
    const copy = await find(all(chat, 'agent-message').at(-1), '[part=copy]');
    copy.focus();
    scroller.scrollTop = 5000;
    await rest();
    expect(focused()).to.equal(copy);
  });

  for (const [count, from] of [
    [60, 30],
    [600, 300],
  ]) {
    it(`loads an older page above ${count - from} messages without moving the view`, async () => {
      let deliver;
      const loadOlder = (cursor, run) =>
        new Promise(
          (resolve) =>
            (deliver = () =>
              resolve(run.dispatch({ type: 'history', messages: messages(0, Number(cursor)), older: true }))),
        );
      const { controller, scroller, rowInView, offsetOf, rest } = await mountList(
        count,
        { loadOlder },
        { from, cursor: `${from}` },
      );
      scroller.scrollTop = 0;
      await until(() => deliver);
      await rest();
      const row = rowInView();
      const before = offsetOf(row);
      deliver();
      await until(() => scroller.scrollTop > 500);
      await rest();
      expect(controller.transcript().messages).to.have.length(count);
      expect(offsetOf(row)).to.be.closeTo(before, 1);
    });
  }

  it('finds unmounted messages with its own search, by keyboard', async () => {
    const { chat, scroller, offsetOf, rest } = await mountList(5000);
    const match = () => [...(CSS.highlights.get('agent-search') ?? [])][0];
    scroller.focus();
    await press('Control+f');
    await until(() => focused().localName === 'input');
    await type('message 123');
    await shows(chat, '11 of 11');
    await until(() => match()?.startContainer.data?.startsWith('Message 1239.'));
    await press('Enter');
    await until(() => match()?.startContainer.data?.startsWith('Message 1238.'));
    await rest();
    expect(offsetOf(match())).to.be.within(0, scroller.clientHeight);
    await expectAccessible(chat);
    await press('Escape');
    await until(() => focused() === scroller && !match());
  });

  it('opens the card that a #tool: link names, though its row is unmounted', async () => {
    const { chat, emit, scroller, offsetOf, rest, grow } = await mountList(1000);
    emit({
      type: 'tool.update',
      messageId: 'm11',
      partId: 'p',
      callId: 'call_7',
      name: 'deploy',
      status: 'completed',
      output: 'It went well',
    });
    await grow('See [the deploy](#tool:call_7). ');
    await click(one(chat, 'a[href]'));
    await shows(chat, 'It went well');
    await rest();
    expect(offsetOf(one(chat, 'agent-skill-card'))).to.be.within(0, scroller.clientHeight - 30);
  });
});

describe("the reader's place", () => {
  const idOf = (row) => row.message.info.get().id;
  const inView = ({ state }) => state.current.get().inView.get()?.info.get().id;

  for (const count of [40, 1000]) {
    it(`comes back with its session of ${count}, also if the list was hidden meanwhile`, async () => {
      const { controller, emit, list, scroller, rest, gap, rowInView, offsetOf } = await mountList(count);
      const place = () => [idOf(rowInView()), offsetOf(rowInView())];
      const { sessionId } = controller;
      scroller.scrollTop -= 1500;
      await rest();
      const before = place();
      for (const hidden of [false, true]) {
        await controller.openSession('other');
        emit({ type: 'history', messages: messages(0, 30) });
        await rest();
        expect(gap()).to.be.below(2);
        list.hidden = hidden;
        await controller.openSession(sessionId);
        await rest();
        list.hidden = false;
        await rest();
        expect(place()).to.eql(before);
      }
    });
  }

  it('mounts no rows while sizes are being reported', async () => {
    const { rows, scroller, rest, gap } = await mountList(400);
    scroller.scrollTop = 2000;
    await rest();
    const errors = [];
    const note = ({ message }) => errors.push(message);
    addEventListener('error', note);
    // Within a frame, the change of size is heard of before the scroll.
    await frames(1);
    rows()[0].style.paddingTop = '10px';
    scroller.scrollTop = scroller.scrollHeight;
    await rest();
    removeEventListener('error', note);
    expect(errors).to.eql([]);
    expect(gap()).to.be.below(2);
  });

  it('follows the end, or stays, through what arrives while the list is hidden', async () => {
    const { emit, list, scroller, rest, gap, rowInView, offsetOf } = await mountList(300);
    const growHidden = async (count) => {
      list.hidden = true;
      await rest();
      emit({ type: 'history', messages: messages(0, count) });
      await rest();
      list.hidden = false;
      await rest();
    };
    await growHidden(330);
    expect(gap()).to.be.below(2);
    expect(textOf(list)).to.include('Message 329.');
    scroller.scrollTop -= 700;
    await rest();
    const before = [idOf(rowInView()), offsetOf(rowInView())];
    await growHidden(360);
    expect([idOf(rowInView()), offsetOf(rowInView())]).to.eql(before);
  });

  it('goes to a linked message as the list is shown, and tells that it is in view', async () => {
    const { controller, list, rest, rows, offsetOf } = await mountList(1000);
    list.hidden = true;
    await rest();
    void showPlace(list, { kind: 'message', id: 'm300' });
    list.hidden = false;
    await until(() => inView(controller) === 'm300');
    await rest();
    expect(offsetOf(rows().find((row) => idOf(row) === 'm300'))).to.be.closeTo(0, 2);
    expect(inView(controller)).to.equal('m300');
  });

  it("goes to a subagent's card for one of its tools", async () => {
    const { emit, list, rest, offsetOf } = await mountList(400);
    emit(
      { type: 'subagent.update', messageId: 'm51', id: 'child', title: 'Scout', status: 'completed' },
      { type: 'tool.update', sessionId: 'child', messageId: 'c', partId: 'deep', name: 'bash', status: 'completed' },
    );
    await showPlace(list, { kind: 'tool', id: 'deep' });
    const card = await until(() => one(list, 'agent-subagent-card:focus-within'));
    await rest();
    expect(offsetOf(card)).to.be.within(0, 250);
  });
});
