import { expect, fixture, html } from '@open-wc/testing';
import { deferred, frames, mountChat, recordingAdapter } from './support/chat.js';
import {
  all,
  button,
  buttonNamed,
  click,
  find,
  focused,
  one,
  press,
  shows,
  textOf,
  type,
  until,
} from './support/dom.js';

// Every event here is synthetic.
const said = { type: 'text.set', messageId: 'm', partId: 'p', text: 'One moment.' };
const ask = (id, questions, extra = {}) => ({ type: 'question.request', id, questions, ...extra });
const line = (text, extra = {}) => ({ text, type: 'text', ...extra });

async function fill(root, text) {
  await click(await find(root, '#answer'));
  await type(text);
  await press('Enter');
}

describe('<agent-question-form> under a provider', () => {
  it('leaves focus in the composer, and hands it back after the answer', async () => {
    const { chat, input, emit, calls } = await mountChat();
    await click(input);
    emit(said, ask('q', [line('Name?')]));
    await shows(chat, 'Name?');
    await type('still here');
    expect(input.value).to.equal('still here');
    await fill(chat, 'shop');
    await shows(chat, 'Answered Name? shop');
    expect(calls.answerQuestion.map(({ answers }) => answers)).to.eql([[['shop']]]);
    await until(() => focused() === input);
  });

  it('does not move focus when a form that has lost it goes', async () => {
    const { chat, emit } = await mountChat();
    const outside = await fixture(html`<input aria-label="Search" />`);
    emit(said, ask('q', [line('Name?')]));
    await click(await find(chat, '#answer'));
    await click(outside);
    emit({ type: 'question.resolved', id: 'q' });
    await shows(chat, 'Cancelled Name?');
    await frames();
    expect(focused() === outside).to.equal(true);
  });

  it('asks the oldest first, names a deep asker, and answers in its session', async () => {
    const { chat, emit, calls } = await mountChat();
    emit(
      { type: 'subagent.update', messageId: 'm', id: 'child', title: 'Audit', status: 'running' },
      { type: 'subagent.update', sessionId: 'child', messageId: 'n', id: 'leaf', title: 'Scan', status: 'running' },
      ask('q', [line('Deep?')], { sessionId: 'leaf' }),
      ask('q', [line('Shallow?')]),
    );
    const form = await find(chat, 'agent-question-form');
    await shows(form, 'Asked by Audit › Scan 1 more waiting Deep?');
    await fill(form, 'yes');
    await shows(form, 'Shallow?');
    expect(calls.answerQuestion).to.eql([{ id: 'q', answers: [['yes']], sessionId: 'leaf' }]);
    expect(one(form, '#answer').value).to.equal('');
    expect(focused().getAttribute('part')).to.equal('box');
  });

  it('locks while sending, and unlocks with its answers after a failure', async () => {
    const reply = deferred();
    const sent = [];
    const { chat, emit } = await mountChat({
      answerQuestion: ({ answers }) => (sent.push(answers) > 1 ? Promise.resolve() : reply.promise),
    });
    emit(said, ask('q', [line('Token?', { secret: true })]));
    await fill(chat, 'hunter2');
    await shows(chat, 'Sending…');
    expect(one(chat, '#answer').matches(':disabled')).to.equal(true);
    await click(await button(chat, 'Cancel'));
    reply.reject(new Error('Gateway down'));
    await shows(chat, 'Your answer is needed');
    await click(await button(chat, 'Submit'));
    await shows(chat, 'Answered Token? ••••••');
    expect(sent).to.eql([[['hunter2']], [['hunter2']]]);
  });

  it('restores the step and answers after a reload, but never a secret', async () => {
    const request = ask('q', [line('Name?'), line('Token?', { secret: true }), line('Note?')]);
    const stored = () => JSON.stringify({ ...sessionStorage });
    async function load() {
      const chat = await fixture(html`<agent-chat id="reloaded" .adapter=${recordingAdapter().adapter}></agent-chat>`);
      await find(chat, 'textarea');
      await frames();
      [said, request].forEach(chat.controller.dispatch);
      return chat;
    }
    const before = await load();
    await fill(before, 'shop');
    await shows(before, 'Token?');
    expect(focused().type).to.equal('password');
    await fill(before, 'hunter2');
    await type('half typed');
    await until(() => stored().includes('half typed'));
    expect(stored()).not.to.include('hunter2');
    before.remove();
    await frames(4);

    const chat = await load();
    await shows(chat, '3 / 3');
    expect(one(chat, '#answer').value).to.equal('half typed');
    await click(await button(chat, 'Submit'));
    await shows(chat, 'Enter an answer.');
    await fill(chat, 'hunter3');
    await click(await button(chat, 'Submit'));
    await shows(chat, 'Name? shop Token? •••••• Note? half typed');
    dispatchEvent(new Event('pagehide'));
    expect(stored() + JSON.stringify(chat.controller.transcript())).not.to.include('hunter');
  });

  it("restores an answer to a subagent's question, where the backend holds the conversation", async () => {
    const events = [
      { type: 'subagent.update', messageId: 'm', id: 'child', title: 'Audit', status: 'running' },
      ask('q', [line('Deep?')], { sessionId: 'child' }),
    ];
    const { adapter } = recordingAdapter({
      loadSession: async (run) => events.forEach((event) => run.dispatch(event)),
    });
    const load = () => fixture(html`<agent-chat id="held" session="root" .adapter=${adapter}></agent-chat>`);
    const before = await load();
    await click(await find(before, '#answer'));
    await type('for the child');
    dispatchEvent(new Event('pagehide'));
    before.remove();
    await frames(4);
    expect((await find(await load(), '#answer')).value).to.equal('for the child');
  });

  it('moves on from a question that has expired', async () => {
    const { chat, emit } = await mountChat();
    emit(said, ask('a', [line('Hurry?')], { expiresAt: Date.now() + 200 }), ask('b', [line('Later?')]));
    await until(() => all(chat, 'legend').some((legend) => textOf(legend) === 'Later?'));
    expect(textOf(chat)).not.to.include('more waiting');
  });

  it('has no buttons where the backend takes no answers', async () => {
    const { chat, emit } = await mountChat({ answerQuestion: undefined });
    emit(said, ask('q', [line('Name?')]));
    await shows(chat, 'This connection cannot send answers.');
    expect(buttonNamed(chat, 'Submit')).to.equal(undefined);
  });
});
