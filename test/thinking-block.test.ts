import { expect, fixture, html } from '@open-wc/testing';
import { frames, mountChat } from './support/chat.js';
import { button, click, expectAccessible, find, one, press, shows, textOf } from './support/dom.js';

const think = (delta, at?) => ({ type: 'reasoning.delta', messageId: 'a', partId: 'why', delta, at });
const answer = (delta, at?) => ({ type: 'text.delta', messageId: 'a', partId: 'text', delta, at });

describe('agent-thinking-block', () => {
  it('is open while it streams, then folds and says how long it took', async () => {
    const { chat, emit } = await mountChat();
    emit({ type: 'run.start' }, think('Look at **this** ', 1000));
    await shows(chat, 'Look at this');
    const block = one(chat, 'agent-thinking-block');
    await expectAccessible(chat);
    emit(answer('Done', 5200));
    await shows(chat, 'Thought for 4.2s');
    expect(textOf(chat)).not.to.include('Look at');
    expect(one(chat, 'agent-thinking-block')).to.equal(block);
  });

  it("stays folded when collapsed, and obeys the reader's toggle from then on", async () => {
    const { chat, emit } = await mountChat();
    chat.thinking = 'collapsed';
    await frames();
    emit({ type: 'run.start' }, think('Quietly '));
    const header = await button(chat, 'Thinking');
    expect(header.ariaExpanded).to.equal('false');
    header.focus();
    await press('Enter');
    emit(answer('Done'), { type: 'run.end', status: 'completed' });
    await shows(chat, 'Done');
    await shows(chat, 'Quietly');
  });

  it('shows a fixed sentence for redacted reasoning', async () => {
    const block = await fixture(html`<agent-thinking-block redacted text="ciphertext"></agent-thinking-block>`);
    await click(await find(block, 'button'));
    await shows(block, 'The provider has hidden this reasoning.');
    expect(textOf(block)).not.to.include('ciphertext');
  });

  it('is not copied with the answer, and tags in an answer are not reasoning', async () => {
    const { chat, emit } = await mountChat();
    const copied = [];
    navigator.clipboard.writeText = async (text) => void copied.push(text);
    emit({ type: 'run.start' }, think('private'), answer('<thinking>x</thinking> **ok**'), {
      type: 'run.end',
      status: 'completed',
    });
    (await find(chat, '[part=line]')).focus();
    await click(await button(chat, 'Copy answer'));
    delete navigator.clipboard.writeText;
    expect(copied).to.eql(['<thinking>x</thinking> **ok**']);
    await shows(chat, '<thinking>x</thinking> ok');
  });
});
