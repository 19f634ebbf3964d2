import { expect } from '@open-wc/testing';
import { frames, mountChat } from './support/chat.js';
import { all, find, focused, one, shows, until } from './support/dom.js';

const call = (index) => ({ id: `c${index}`, type: 'tool', name: 'bash', title: `Step ${index}.`, status: 'completed' });
const upTo = (length, make) => Array.from({ length }, (_, index) => make(index));

async function mountCalls(count) {
  const mounted = await mountChat();
  const { chat, emit } = mounted;
  emit({ type: 'part.update', messageId: 'first', part: call('first') });
  await shows(chat, 'Step first.');
  emit({ type: 'message.remove', messageId: 'first' });
  await until(() => !one(chat, 'agent-message'));
  emit({ type: 'history', messages: [{ id: 'a', role: 'assistant', parts: upTo(count, call) }] });
  const row = await find(chat, 'agent-message');
  const cards = () => [...row.shadowRoot.querySelectorAll('agent-skill-card')];
  const scroller = one(chat, '[part=scroller]');
  const isInView = (element) => {
    const [own, view] = [element, scroller].map((each) => each.getBoundingClientRect());
    return own.top >= view.top && own.bottom <= view.bottom;
  };
  return { ...mounted, row, cards, isInView };
}

describe('a long run', () => {
  it('draws the end of a long message first, and then all of it in order at the same height', async () => {
    const { row, cards, isInView } = await mountCalls(400);
    while (!cards().length) await frames(1);
    expect(cards().length).to.be.below(400);
    expect(cards().at(-1).partId).to.equal('c399');
    await until(() => cards().length === 400 && cards().every((card) => card.hasUpdated));
    expect(cards().map((card) => card.partId)).to.eql(upTo(400, (index) => `c${index}`));
    await frames(4);
    expect(row.offsetHeight).to.be.within(400 * cards()[0].offsetHeight, 403 * cards()[0].offsetHeight);
    expect(isInView(cards().at(-1))).to.equal(true);
  });

  it('reveals a call that is yet to be drawn', async () => {
    const { chat, cards, isInView } = await mountCalls(400);
    await one(chat, 'agent-message-list').revealTool('c60');
    await frames(4);
    const card = cards().find(({ partId }) => partId === 'c60');
    expect(isInView(one(card, 'button'))).to.equal(true);
    expect(focused() === one(card, 'button')).to.equal(true);
  });

  it('keeps its cards, and the focus in one, as the message grows', async () => {
    const { emit, cards } = await mountCalls(30);
    await until(() => cards().length === 30 && one(cards()[29], 'button'));
    const before = cards();
    one(before[29], 'button').focus();
    emit(...upTo(220, (index) => ({ type: 'part.update', messageId: 'a', part: call(30 + index) })));
    await until(() => cards().length === 250);
    await frames(4);
    expect(before.every((card, index) => card === cards()[index])).to.equal(true);
    expect(all(before[29], 'button').includes(focused())).to.equal(true);
  });

  it('counts every step in the stats line, and at its end a late change to an old one', async () => {
    const { chat, emit } = await mountChat();
    const line = await find(chat, 'agent-stats-line');
    const step = (index) => ({ type: 'text.delta', messageId: `m${index}`, partId: 'text', delta: 'Done.' });
    emit({ type: 'run.start' }, ...upTo(60, step));
    await shows(line, '60 steps');
    emit(...upTo(20, (index) => step(60 + index)));
    await shows(line, '80 steps');
    emit({ type: 'message.remove', messageId: 'm1' });
    await shows(line, '79 steps');
    emit({ type: 'usage.update', messageId: 'm0', usage: { calls: 3 } }, { type: 'run.end', status: 'completed' });
    await shows(line, '81 steps');
  });
});
