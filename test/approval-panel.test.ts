import { aTimeout, expect, fixture, html } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { AgentError } from '../src/index.js';
import { deferred, frames, mountChat } from './support/chat.js';
import {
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

const ask = (id, more = {}) => ({ type: 'approval.request', id, title: `Run ${id}`, command: `make ${id}`, ...more });
const ready = (root, name) => until(() => buttonNamed(root, name)?.ariaDisabled === 'false' && buttonNamed(root, name));
const decisions = (calls) => calls.answerApproval.map(({ id, decision }) => `${id} ${decision}`);

describe('agent-approval-panel', () => {
  it('takes over while the user types, ignores stray keys, and gives the draft and focus back', async () => {
    const { chat, input, calls, emit } = await mountChat();
    chat.focus();
    await type('half a thou');
    emit({ type: 'run.start' }, ask('tests'));
    await ready(chat, 'Allow');
    expect(input.checkVisibility()).to.equal(false);
    await press('Space');
    await press('Enter');
    expect(calls.answerApproval).to.eql([]);
    await expectAccessible(chat);

    for (let tabs = 0; tabs < 4 && textOf(focused()) !== 'Allow'; tabs++) await press('Tab');
    await press('Enter');
    await until(() => focused() === input);
    expect([decisions(calls), input.value]).to.eql([['tests allow'], 'half a thou']);
  });

  it('gives no answer to a request that took the id of the one on screen', async () => {
    const { chat, calls, emit } = await mountChat();
    emit({ type: 'run.start' }, ask('tests'));
    const allow = await ready(chat, 'Allow');
    emit({ type: 'approval.resolved', id: 'tests' }, ask('tests', { command: 'make clean' }));
    allow.click();
    await shows(chat, 'make clean');
    expect(calls.answerApproval).to.eql([]);
  });

  it('gives no answer that fits the requests of two subagents', async () => {
    const { controller, calls, emit } = await mountChat();
    for (const id of ['one', 'two']) emit({ type: 'subagent.update', messageId: 'a', id }, ask('r', { sessionId: id }));
    expect(await controller.answerApproval({ id: 'r', decision: 'allow' })).to.equal(false);
    await controller.answerApproval({ id: 'r', decision: 'allow', sessionId: 'two' });
    expect(calls.answerApproval).to.eql([{ id: 'r', decision: 'allow', sessionId: 'two' }]);
  });

  it('latches on the first click, and unlocks only when the reply fails', async () => {
    const replies = [];
    const { chat, emit } = await mountChat({ answerApproval: () => replies[replies.push(deferred()) - 1].promise });
    emit(ask('r'));
    const [allow, deny] = [await ready(chat, 'Allow'), await ready(chat, 'Deny')];
    for (const each of [allow, allow, deny]) each.click();
    await until(() => allow.ariaDisabled === 'true' && deny.ariaDisabled === 'true');
    await click(deny);
    expect(replies).to.have.length(1);
    replies[0].reject(new Error('The server answered 500.'));
    await shows(chat, 'The server answered 500.');
    await click(await ready(chat, 'Deny'));
    await until(() => replies.length === 2);
  });

  it('queues requests, and does not let a second click fall on the next', async () => {
    const { chat, calls, emit } = await mountChat();
    emit(ask('first'), ask('second'));
    await shows(chat, '1 of 2');
    const allow = await ready(chat, 'Allow');
    await click(allow);
    await until(() => textOf(chat).includes('make second'));
    allow.click();
    await press('Enter');
    expect(decisions(calls)).to.eql(['first allow']);
    await click(await ready(chat, 'Deny'));
    await until(() => calls.answerApproval.length === 2);
    expect(decisions(calls)[1]).to.equal('second deny');
  });

  it('does not give a press that began on one request to the next', async () => {
    const { chat, calls, emit } = await mountChat();
    emit(ask('first'), ask('second'));
    const { x, y } = (await ready(chat, 'Allow')).getBoundingClientRect();
    await sendMouse({ type: 'move', position: [Math.round(x + 9), Math.round(y + 9)] });
    await sendMouse({ type: 'down' });
    emit({ type: 'approval.resolved', id: 'first' });
    await shows(chat, 'make second');
    await ready(chat, 'Allow');
    await sendMouse({ type: 'up' });
    await frames();
    expect(calls.answerApproval).to.eql([]);
  });

  it('disarms when the input that it shows changes, and shows values of the wrong type exactly', async () => {
    const { chat, emit } = await mountChat();
    const call = (input) => ({ type: 'tool.update', messageId: 'a', partId: 'c', name: 'run', input });
    emit(call(['ls']), { type: 'approval.request', id: 'r', callId: 'c', patterns: '*' });
    const allow = await ready(chat, 'Allow');
    emit(call(['rm', 'a b']));
    await shows(one(chat, 'agent-approval-panel'), '[ "rm", "a b" ] Applies to *');
    expect(allow.ariaDisabled).to.equal('true');
  });

  it('lets the user answer a later request first', async () => {
    const { chat, calls, emit } = await mountChat();
    emit(ask('first'), ask('second'));
    await click(await button(chat, 'Next request'));
    await shows(chat, 'make second');
    await click(await ready(chat, 'Allow'));
    await shows(chat, 'make first');
    expect(decisions(calls)).to.eql(['second allow']);
  });

  it("shows the request of a subagent's subagent, names it, and answers in its session", async () => {
    const { chat, calls, emit } = await mountChat();
    emit(
      { type: 'subagent.update', messageId: 'a', id: 'child', title: 'Audit' },
      { type: 'subagent.update', sessionId: 'child', messageId: 'a', id: 'grandchild', title: 'Count lines' },
      ask('deep', { sessionId: 'grandchild' }),
    );
    await shows(chat, 'Asked by Audit › Count lines');
    await shows(chat, 'Needs you');
    await click(await ready(chat, 'Allow'));
    await until(() => calls.answerApproval.length);
    expect(calls.answerApproval).to.eql([{ id: 'deep', decision: 'allow', sessionId: 'grandchild' }]);
  });

  it('reads a not-found reply as expired, and brings the composer back', async () => {
    const { chat, input, emit } = await mountChat({
      answerApproval: () => Promise.reject(new AgentError('not-found', 'gone')),
    });
    emit(ask('r'));
    await click(await ready(chat, 'Allow'));
    await shows(chat, 'That request had already expired.');
    await until(() => input.checkVisibility());
  });

  for (const [cause, request, event] of [
    ['it is settled elsewhere', {}, { type: 'approval.resolved', id: 'r' }],
    ['its run is stopped', {}, { type: 'run.end', status: 'cancelled' }],
    ['it expires', { expiresIn: 1200 }],
  ]) {
    it(`goes away by itself when ${cause}`, async () => {
      const { chat, input, calls, emit } = await mountChat();
      emit({ type: 'run.start' }, ask('r', { expiresAt: request.expiresIn && Date.now() + request.expiresIn }));
      await shows(chat, event ? 'make r' : 'Expires in');
      if (event) emit(event);
      await until(() => input.checkVisibility() && !buttonNamed(chat, 'Allow'));
      expect(calls.answerApproval).to.eql([]);
    });
  }

  it('offers "always" and a reason only where the backend takes them', async () => {
    const { chat, calls, emit } = await mountChat();
    emit(ask('plain'), ask('rich', { always: ['make *'], acceptsReason: true }));
    const deny = await ready(chat, 'Deny');
    expect([buttonNamed(chat, 'Always allow'), one(chat, 'input')]).to.eql([undefined, undefined]);
    await click(deny);
    await shows(chat, 'covers make *');
    await ready(chat, 'Always allow');
    await click(await find(chat, 'input'));
    await type('use the staging target');
    await press('Enter');
    expect(calls.answerApproval).to.have.length(1);
    await click(deny);
    await until(() => calls.answerApproval.length === 2);
    expect(calls.answerApproval[1]).to.include({ decision: 'deny', reason: 'use the staging target' });
  });

  it('keeps the buttons in view under a long command in a small chat', async () => {
    const { chat, emit } = await mountChat();
    Object.assign(chat.style, { width: '320px', height: '400px' });
    emit(ask('r', { command: `${'x'.repeat(300)}\n`.repeat(50), acceptsReason: true, always: ['x'] }));
    const allow = await button(chat, 'Allow');
    await frames();
    const [box, frame, body] = [
      allow.getBoundingClientRect(),
      chat.getBoundingClientRect(),
      one(one(chat, 'agent-approval-panel'), '[part=body]'),
    ];
    expect(box.bottom <= frame.bottom && box.right <= frame.right).to.equal(true);
    expect(body.scrollHeight).to.be.greaterThan(body.clientHeight);
    expect(body.scrollWidth).to.equal(body.clientWidth);
  });

  it('works alone, and shows control and bidirectional characters', async () => {
    const approvals = [{ id: 'r', command: 'ls \u202egpj.sh\r\u200b<img src=x>' }];
    const panel = await fixture(
      html`<agent-approval-panel lang="zh-CN" .approvals=${approvals}></agent-approval-panel>`,
    );
    const answers = [];
    panel.addEventListener('agent-approval-answer', ({ detail }) => answers.push(detail));
    await shows(panel, 'ls U+202Egpj.shU+000DU+200B<img src=x>');
    await click(await ready(panel, '拒绝'));
    await aTimeout(20);
    await click(await button(panel, '允许'));
    expect(answers).to.eql([{ id: 'r', decision: 'deny' }]);
    panel.approvals = structuredClone(approvals);
    await frames();
    expect(buttonNamed(panel, '允许').ariaDisabled).to.equal('true');
    panel.unlock();
    await ready(panel, '允许');
  });
});
