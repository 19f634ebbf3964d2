import { expect, fixture, html } from '@open-wc/testing';
import { frames, mountChat } from './support/chat.js';
import {
  button,
  buttonNamed,
  click,
  expectAccessible,
  find,
  focused,
  press,
  shows,
  type,
  until,
} from './support/dom.js';

describe('agent-composer', () => {
  it('breaks the line on Shift+Enter, sends on Enter, and keeps focus', async () => {
    const { chat, input, calls } = await mountChat();
    chat.focus();
    await press('Enter');
    await type('one');
    await press('Shift+Enter');
    await type('two');
    await press('Enter');
    await until(() => calls.send.length && !input.value);
    expect(calls.send.map(({ text }) => text)).to.eql(['one\ntwo']);
    expect(focused()).to.equal(input);
    await expectAccessible(chat);
  });

  it('does not send on the Enter that confirms an input method, in either order', async () => {
    const { chat, input, calls } = await mountChat();
    chat.focus();
    await type('nihao');
    for (const init of [{ isComposing: true }, { isComposing: false, keyCode: 229 }]) {
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, ...init }));
    }
    await frames();
    expect(calls.send).to.eql([]);
    await press('Enter');
    await until(() => calls.send.length === 1);
  });

  it('takes typing straight after a click on Send, and focuses at the end of a draft', async () => {
    const { chat, input } = await mountChat();
    chat.focus();
    await type('one');
    await click(await button(chat, 'Send'));
    await type('two');
    input.setSelectionRange(0, 0);
    input.blur();
    chat.focus();
    await type('!');
    expect([input.value, focused()]).to.eql(['two!', input]);
  });

  it('turns Send into Stop, takes typing meanwhile, and turns back', async () => {
    const { chat, input, calls } = await mountChat();
    chat.focus();
    await type('go');
    const send = await button(chat, 'Send');
    await click(send);
    expect(await button(chat, 'Stop')).to.equal(send);
    await type('next');
    await press('Enter');
    expect(calls.send).to.have.length(1);
    await click(send);
    await button(chat, 'Send');
    expect([calls.stop.length, input.value]).to.eql([1, 'next']);
  });

  it('has no Stop when the backend cannot stop', async () => {
    const { chat, emit } = await mountChat({ stop: undefined });
    emit({ type: 'run.start' });
    await find(chat, '.dots');
    expect(buttonNamed(chat, 'Stop')).to.equal(undefined);
  });

  it('keeps the text and names the cause when a send fails', async () => {
    const { chat, input } = await mountChat({ send: () => Promise.reject(new Error('The server answered 500.')) });
    const errors = [];
    chat.addEventListener('agent-error', ({ detail }) => errors.push(detail.message));
    chat.focus();
    await type('keep me');
    await press('Enter');
    await shows(chat, 'The server answered 500.');
    expect([input.value, errors]).to.eql(['keep me', ['The server answered 500.']]);
  });

  it('takes typing while offline, but does not send', async () => {
    const { chat, input, calls, emit } = await mountChat();
    emit({ type: 'connection', status: 'offline' });
    await shows(chat, 'You are offline');
    chat.focus();
    await type('later');
    await press('Enter');
    expect([input.value, calls.send, buttonNamed(chat, 'Send').disabled]).to.eql(['later', [], true]);
  });

  it("keeps typing from the page's shortcuts", async () => {
    const { chat, input } = await mountChat();
    const shortcut = (event) => '/g'.includes(event.key) && event.preventDefault();
    document.addEventListener('keydown', shortcut);
    chat.focus();
    await type('git log a/b');
    document.removeEventListener('keydown', shortcut);
    expect(input.value).to.equal('git log a/b');
  });

  it('works alone, grows to 200 px, and focuses at the end of its draft', async () => {
    const composer = await fixture(html`<agent-composer .value=${'line\n'.repeat(40)}></agent-composer>`);
    const input = await find(composer, 'textarea');
    const sent = [];
    composer.addEventListener('agent-send', ({ detail }) => sent.push(detail.text));
    composer.focus();
    expect([input.offsetHeight, input.selectionStart]).to.eql([200, 200]);
    await press('Enter');
    await until(() => !input.value);
    expect(sent).to.eql(['line\n'.repeat(40)]);
  });
});
