import { expect, fixture, html } from '@open-wc/testing';
import { mountChat } from './support/chat.js';
import {
  all,
  button,
  buttonNamed,
  click,
  expectAccessible,
  find,
  one,
  press,
  shows,
  textOf,
  until,
} from './support/dom.js';

const update = (fields) => ({ type: 'subagent.update', messageId: 'a', id: 'child', ...fields });
const say = (sessionId, text) => ({ type: 'text.delta', sessionId, messageId: 'm', partId: 'text', delta: text });

describe('agent-subagent-card', () => {
  it('clamps its task to two lines, gives it whole on focus, and fits 320 px', async () => {
    const subagent = {
      id: 'x'.repeat(80),
      status: 'completed',
      title: 'T'.repeat(90),
      role: 'reviewer',
      prompt: `${'word '.repeat(200)}END`,
      result: 'Found **it**',
    };
    const card = await fixture(
      html`<agent-subagent-card style="width: 320px" .subagent=${subagent}></agent-subagent-card>`,
    );
    const description = await find(card, '[part=description]');
    expect(Math.round(description.offsetHeight / parseFloat(getComputedStyle(description).lineHeight))).to.equal(2);
    expect(card.scrollWidth).to.equal(320);
    await expectAccessible(card);
    description.focus();
    await shows(await find(card, ':popover-open'), 'word END');
    await press('Escape');
    expect(textOf(card)).not.to.include('Found');
    await click(await button(card, 'Result'));
    await shows(await find(card, '[part=body]'), 'Found it');
  });

  it('says so when it has no task description', async () => {
    const card = await fixture(
      html`<agent-subagent-card
        .subagent=${{ id: 'c', status: 'running', path: '/root/fix_login_bug' }}
      ></agent-subagent-card>`,
    );
    await shows(card, 'Fix login bug Running No task description was given.');
  });

  it("draws a group's count and status from its children, without the tools between", async () => {
    const { chat, emit } = await mountChat();
    emit(update({ title: 'One' }));
    const first = await find(chat, 'agent-subagent-card');
    emit(update({ id: 'two', title: 'Two', status: 'completed' }), {
      type: 'tool.update',
      messageId: 'a',
      partId: 'call',
      name: 'bash',
    });
    await shows(chat, '2 subagents 1/2 finished Running');
    emit(update({ status: 'failed', error: 'Out of quota' }));
    await shows(chat, '2/2 finished Failed');
    await shows(first, 'Out of quota');
    expect(all(one(chat, 'agent-subagent-group'), 'agent-skill-card')).to.eql([]);
  });

  it('opens live transcripts in place, to any depth', async () => {
    const { chat, emit } = await mountChat();
    emit(
      update({ title: 'Outer' }),
      say('child', 'Delegating. '),
      update({ sessionId: 'child', id: 'grandchild', title: 'Inner' }),
    );
    await click(await button(chat, 'Transcript'));
    await shows(chat, 'Delegating.');
    const inner = await until(() => all(chat, 'agent-subagent-card')[1]);
    await click(await button(inner, 'Transcript'));
    emit(say('grandchild', 'Deep work '));
    await shows(inner, 'Deep work');
    await expectAccessible(chat);
  });

  it('closes a child with feedback, and keeps its card', async () => {
    let attempts = 0;
    const { chat, emit } = await mountChat({
      closeSubagent: async () => void (attempts++ || (await Promise.reject(new Error('busy')))),
    });
    emit(update({ title: 'Audit', prompt: 'Look closely' }));
    await click(await button(chat, 'Close'));
    await shows(chat, 'busy');
    await click(await button(chat, 'Could not close'));
    await shows(chat, 'Audit Closed Look closely');
    expect(buttonNamed(chat, 'Close')).to.equal(undefined);
  });

  it('copies its thread id, and has no Close where the backend cannot close', async () => {
    const { chat, emit } = await mountChat();
    const copied = [];
    navigator.clipboard.writeText = async (text) => void copied.push(text);
    emit(update({ id: '019a3c5e-7b21-7f40-9d2c-5e81a4c07b9f' }));
    await click(await button(chat, 'Copy thread id a4c07b9f'));
    delete navigator.clipboard.writeText;
    expect([copied, buttonNamed(chat, 'Close')]).to.eql([['019a3c5e-7b21-7f40-9d2c-5e81a4c07b9f'], undefined]);
  });
});
