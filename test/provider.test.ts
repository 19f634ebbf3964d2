import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { AgentProvider, registerStrings } from '../src/index.js';
import { frames, mountChat, recordingAdapter } from './support/chat.js';
import { button, expectAccessible, find, one, press, shows, textOf, type, until } from './support/dom.js';

const todos = [{ id: '1', content: 'From the session', status: 'pending' }];
const say = (text) => ({ type: 'text.set', messageId: 'a', partId: 'text', text });

describe('agent-provider', () => {
  it('feeds cards laid out by hand, and a property wins over it', async () => {
    const provider = await fixture(
      html`<agent-provider>
        <agent-todo-card></agent-todo-card><agent-thinking-block></agent-thinking-block
        ><agent-skill-card></agent-skill-card> <agent-subagent-card></agent-subagent-card
        ><agent-token-stats></agent-token-stats><agent-approval-panel></agent-approval-panel>
      </agent-provider>`,
    );
    [
      { type: 'todos.update', todos },
      { type: 'tool.update', messageId: 'a', partId: 'c', name: 'deploy' },
      { type: 'subagent.update', messageId: 'a', id: 's', title: 'Audit' },
      { type: 'reasoning.set', messageId: 'a', partId: 'r', text: 'Pondering ' },
      { type: 'usage.update', context: { used: 1, max: 4 } },
      { type: 'approval.request', id: 'r', title: 'May I?' },
    ].forEach(provider.controller.dispatch);
    await until(() => /From the session.*Pondering.*deploy.*Audit.*25%.*May I\?/i.test(textOf(provider)));
    provider.firstElementChild.todos = [{ ...todos[0], content: 'From the host' }];
    await shows(provider, 'From the host');
  });

  it('reaches elements that were there before it was defined', async () => {
    const provider = await fixture(html`<late-provider><agent-todo-card></agent-todo-card></late-provider>`);
    await frames();
    customElements.define('late-provider', class extends AgentProvider {});
    provider.controller.dispatch({ type: 'todos.update', todos });
    await shows(provider, 'From the session');
  });

  it('lends its controller to a chat with no connection, which sends once', async () => {
    const { adapter, calls } = recordingAdapter();
    const provider = await fixture(
      html`<agent-provider .adapter=${adapter}><agent-chat></agent-chat></agent-provider>`,
    );
    const chat = provider.firstElementChild;
    expect(chat.controller).to.equal(provider.controller);
    (await find(chat, 'textarea')).focus();
    await type('hi');
    await press('Enter');
    await button(chat, 'Stop');
    expect(calls.send).to.have.length(1);
  });

  it('lets the page veto a request, and hands it unknown events', async () => {
    const { chat, input, calls, emit } = await mountChat();
    const unknown = [];
    chat.parentElement.addEventListener('agent-send', (event) => event.preventDefault());
    chat.addEventListener('agent-unknown-event', ({ detail }) => unknown.push(detail.type));
    chat.focus();
    await type('hi');
    await press('Enter');
    emit({ type: 'confetti' });
    await frames();
    expect([calls.send, input.value, unknown]).to.eql([[], 'hi', ['confetti']]);
  });

  it('loses nothing when it is moved or given equal values, and disconnects when removed', async () => {
    const links = [];
    const { chat, input, adapter, controller, emit } = await mountChat({
      connect: async (link) => void links.push(link),
    });
    chat.options = { speed: 1 };
    await frames();
    await controller.send('go');
    emit(say('So far '));
    chat.focus();
    await type('draft');
    Object.assign(chat, { adapter: { ...adapter }, options: { speed: 1 }, headers: () => ({}) });
    chat.parentElement.prepend(chat);
    await aTimeout(20);
    emit(say('So far and on '));
    await shows(chat, 'So far and on');
    expect([input.value, links.at(-1).signal.aborted, links.length]).to.eql(['draft', false, 2]);
    chat.remove();
    await until(() => links.at(-1).signal.aborted);
  });

  it('shows nothing of the last user after a change of storage key', async () => {
    const { chat, emit } = await mountChat();
    emit(say('For the first user only'));
    await shows(chat, 'first user');
    chat.storageKey = `user-${Date.now()}`;
    await shows(chat, 'What can I help with?');
    expect(chat.controller.transcript()).to.eql({ messages: [] });
  });

  it('hands its draft to the element that replaces it, and no text to the next user’s Undo', async () => {
    const old = await fixture(html`<agent-chat id="replaced" protocol="demo"></agent-chat>`);
    (await find(old, 'textarea')).focus();
    await type('private');
    const fresh = old.cloneNode();
    old.replaceWith(fresh);
    await until(() => one(fresh, 'textarea')?.value === 'private');
    fresh.focus();
    await press('Control+a');
    await press('Backspace');
    await fresh.controller.reset();
    await frames();
    await press('Control+z');
    await type('!');
    expect(one(fresh, 'textarea').value).to.equal('!');
  });

  it('names an unknown protocol and bad options', async () => {
    await shows(await fixture(html`<agent-chat protocol="opncode"></agent-chat>`), 'Unknown protocol "opncode"');
    await shows(
      await fixture(html`<agent-chat protocol="demo" options="{speed}"></agent-chat>`),
      '"options" is not valid JSON',
    );
  });
});

describe('language and theme', () => {
  it('follows the nearest lang, live, with the host’s own strings on top', async () => {
    const { chat } = await mountChat({}, { lang: 'zh_CN' });
    await button(chat, '发送');
    chat.lang = 'de-AT';
    await button(chat, 'Send');
    registerStrings('de', { send: 'Senden' });
    await button(chat, 'Senden');
  });

  it('is dark by attribute or by the page’s colour scheme, and takes an accent from any ancestor', async () => {
    const { chat, controller, emit } = await mountChat();
    const background = () => getComputedStyle(chat).backgroundColor;
    const light = background();
    await controller.send('go');
    emit(say('Done'), { type: 'todos.update', todos }, { type: 'run.end', status: 'completed' });
    chat.theme = 'dark';
    await shows(chat, 'From the session');
    const dark = background();
    expect(dark).not.to.equal(light);
    await expectAccessible(chat);
    chat.theme = 'auto';
    await until(() => background() === light);
    chat.parentElement.style.colorScheme = 'dark';
    expect(background()).to.equal(dark);

    const bubble = () => getComputedStyle(one(chat, '[part=prompt]')).backgroundColor;
    const blue = bubble();
    chat.parentElement.style.setProperty('--agent-color-accent', 'tomato');
    expect(bubble()).not.to.equal(blue);
  });
});
