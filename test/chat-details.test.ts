import { expect } from '@open-wc/testing';
import { resetMouse } from '@web/test-runner-commands';
import { frames, mountChat } from './support/chat.js';
import { catalog } from './support/composer.js';
import { all, button, find, one, type, until } from './support/dom.js';

const answer = (messageId) => [
  { type: 'run.start' },
  { type: 'message.update', messageId, role: 'assistant', parts: [{ id: 'p', type: 'text', text: 'Done' }] },
  { type: 'run.end', status: 'completed' },
];

describe('a chat with an answer', () => {
  it('offers to copy each new one without a hover, once the code for that has loaded', async () => {
    await resetMouse();
    const { chat, emit } = await mountChat();
    emit(...answer('a'));
    (await find(chat, '[part=scroller]')).focus();
    await button(chat, 'Copy answer');
    chat.focus();
    emit(...answer('b'));
    const row = await until(() => all(chat, 'agent-message')[1]);
    await button(row, 'Copy answer');
    expect(row.awake).to.equal(false);
  });

  it('writes its stats in the direction of their language', async () => {
    const { chat, emit } = await mountChat();
    chat.dir = 'rtl';
    emit(...answer('a'));
    const line = await find(await find(chat, 'agent-stats-line'), '[part=line]');
    expect(getComputedStyle(line).direction).to.equal('ltr');
  });

  it('takes no typing and offers no choices once imported', async () => {
    const { chat, controller, emit } = await mountChat();
    emit({ type: 'catalog', ...catalog }, ...answer('a'));
    await find(chat, 'agent-model-picker');
    await controller.import(await controller.export());
    await frames();
    chat.focus();
    await type('lost');
    expect([one(chat, 'textarea').value, !!one(chat, 'agent-model-picker')]).to.eql(['', false]);
  });
});
