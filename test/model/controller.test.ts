import { aTimeout, expect } from '@open-wc/testing';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { AgentError } from '../../src/model/problem.js';
import { deferred, recordingAdapter } from '../support/chat.js';
import { until } from '../support/dom.js';
import { delta, end, history, said, start, subagent } from './support.js';

function connect(methods?, options?) {
  const { adapter, calls } = recordingAdapter(methods);
  const controller = new AgentController(adapter, options);
  const texts = (id?) => controller.transcript(id).messages.map(({ parts }) => parts.map(({ text }) => text).join(''));
  return { controller, calls, texts, session: () => controller.state.current.get() };
}

describe('sending', () => {
  it('matches the prompt with its echo, by text or in a history', async () => {
    const { controller, texts } = connect();
    await controller.send('one');
    controller.dispatch({ type: 'message.update', messageId: 'u1', ...said('u1', 'user', 'one') });
    controller.dispatch(end());
    await controller.send('one');
    controller.dispatch(history(said('u1', 'user', 'one')));
    expect(texts()).to.eql(['one', 'one']);
    controller.dispatch(history(said('u1', 'user', 'one'), said('u2', 'user', 'one')));
    expect(controller.transcript().messages.map(({ id }) => id)).to.eql(['u1', 'u2']);
  });

  it('gives a refused prompt back, ahead of what was typed since', async () => {
    const reply = deferred();
    const { controller, texts, session } = connect({ send: () => reply.promise });
    const sending = controller.send('first');
    session().draft.set('second');
    reply.reject(new Error('500'));
    expect(await sending).to.equal(false);
    expect([texts(), session().draft.get(), controller.canSend]).to.eql([[], 'first\nsecond', true]);
  });

  it('fails the run, and keeps the prompt, when a stream breaks after it began', async () => {
    const { controller, texts, session } = connect({
      async send(_, run) {
        [start, delta('par')].forEach(run.dispatch);
        throw new Error('cut');
      },
    });
    await controller.send('go');
    expect([texts(), session().run.get().status, session().draft.get()]).to.eql([['go', 'par'], 'failed', '']);
  });

  it('ends the run for an adapter that only streams text and returns', async () => {
    const { controller } = connect({ send: async (_, run) => run.dispatch(delta('Hi')) });
    await controller.send('go');
    expect(controller.transcript().messages[1].parts[0].streaming).to.equal(false);
    expect(controller.canSend).to.equal(true);
  });

  it('takes a rejection after a stop as the stop, and keeps its late end from the next run', async () => {
    const [handles, reply] = [[], deferred()];
    const { controller, session } = connect({
      async send(_, run) {
        run.dispatch(start);
        if (handles.push(run) === 1) await reply.promise;
      },
      stop: async () => reply.reject(new DOMException('aborted', 'AbortError')),
    });
    const sending = controller.send('one');
    await until(() => handles.length);
    await Promise.all([controller.stop(), sending]);
    expect([session().run.get().status, session().notices.ids]).to.eql(['cancelled', []]);
    await controller.send('two');
    handles[0].dispatch(end('cancelled'));
    expect(session().run.get().status).to.equal('running');
  });

  it('keeps a request that an adapter leaves open when it returns', async () => {
    const { controller, session } = connect({
      send: async (_, run) => run.dispatch({ type: 'approval.request', id: 'r' }),
    });
    await controller.send('go');
    expect([session().run.get().status, controller.state.requests.ids.length]).to.eql(['suspended', 1]);
  });

  it('lets a run finish after a disconnect, but not into the state of the next user', async () => {
    let handle;
    const { controller, texts } = connect({ send: async (_, run) => (handle = run).dispatch(start) });
    await controller.send('go');
    controller.disconnect();
    handle.dispatch(delta('late'));
    expect(texts()).to.eql(['go', 'late']);
    controller.clear();
    handle.dispatch(delta('leak', { sessionId: controller.sessionId }));
    expect(texts()).to.eql([]);
  });

  it('keeps a run in the session that sent it', async () => {
    let handle;
    const { controller, texts } = connect({ send: async (_, run) => (handle = run).dispatch(start) });
    await controller.send('in A');
    const first = controller.sessionId;
    await controller.openSession();
    handle.dispatch(delta('so far'));
    expect(texts()).to.eql([]);
    await controller.openSession(first);
    handle.dispatch(delta(', and on'));
    expect(texts()).to.eql(['in A', 'so far, and on']);
  });
});

describe('answering', () => {
  const ask = (id, more = {}) => ({ type: 'approval.request', id, ...more });

  it('sends one reply for a request, and another only after a failure', async () => {
    const replies = [];
    const { controller } = connect({
      answerApproval: async ({ decision }) =>
        void (replies.push(decision) > 1 || (await Promise.reject(new Error('500')))),
    });
    controller.dispatch(ask('r'));
    const answer = (decision) => controller.answerApproval({ id: 'r', decision });
    await Promise.all(['allow', 'allow', 'deny'].map(answer));
    await Promise.all(['deny', 'allow'].map(answer));
    await answer('allow');
    expect(replies).to.eql(['allow', 'deny']);
  });

  it('tells apart requests with one id in two sessions', async () => {
    const { controller, calls } = connect();
    [subagent(), ask('0'), ask('0', { sessionId: 'child' })].forEach(controller.dispatch);
    await controller.answerApproval({ id: '0', decision: 'allow', sessionId: 'child' });
    expect(calls.answerApproval).to.eql([{ id: '0', decision: 'allow', sessionId: 'child' }]);
    expect(controller.state.requests.values().map(({ session }) => session.id)).to.eql([controller.sessionId]);
  });

  it('retires a request when its time is up, and frees a run that waited for it', async () => {
    const { controller } = connect();
    [start, ask('r', { expiresAt: Date.now() + 40 }), end('suspended')].forEach(controller.dispatch);
    expect(controller.canSend).to.equal(false);
    await until(() => !controller.state.requests.ids.length);
    expect(controller.state.current.get().run.get().status).to.equal('cancelled');
    expect(await controller.send('again')).to.equal(true);
  });
});

describe('subscriptions', () => {
  it('hear of a flood in batches, and only of what they selected', async () => {
    const { controller } = connect();
    const heard = { text: [], todos: 0 };
    controller.dispatch(delta('.'));
    controller.subscribe(
      (state) => state.current.get().messages.get('a').parts.get('text').text,
      (text) => heard.text.push(text),
    );
    controller.subscribe(
      (state) => state.current.get().todos.get(),
      () => heard.todos++,
    );
    for (let count = 0; count < 999; count++) controller.dispatch(delta('.'));
    await until(() => heard.text.length);
    expect(heard).to.eql({ text: ['.'.repeat(1000)], todos: 0 });
  });
});

describe('storage', () => {
  let count = 0;
  const scope = (userKey?) => ({ storage: { name: `test-${Date.now()}-${count++}`, userKey } });
  async function leaveConversation(options) {
    const { controller, session } = connect({}, options);
    await controller.refresh();
    await controller.send('hello');
    [
      delta('Hi'),
      subagent({ status: 'completed' }),
      delta('Child', { sessionId: 'child' }),
      { type: 'approval.request', id: 'r' },
      end('suspended'),
    ].forEach(controller.dispatch);
    session().draft.set('half');
    controller.disconnect();
    return controller;
  }

  for (const userKey of [undefined, 'user-1']) {
    it(`brings back the conversation, draft and open request ${userKey ? 'from IndexedDB' : 'in the tab'}`, async () => {
      const options = scope(userKey);
      const before = await leaveConversation(options);
      const { controller, texts, session, calls } = connect({}, options);
      await until(() => session().draft.get() === 'half');
      expect(controller.transcript()).to.eql(before.transcript());
      expect(texts('child')).to.eql(['Child']);
      expect([controller.state.requests.ids.length, calls.answerApproval]).to.eql([1, []]);
      expect(Object.keys(sessionStorage).some((key) => key.includes(options.storage.name))).to.equal(!userKey);

      await controller.reset();
      controller.disconnect();
      const next = connect({}, options);
      await aTimeout(100);
      expect([texts(), next.texts(), next.session().draft.get()]).to.eql([[], [], '']);
    });
  }

  it('keeps two tabs with one key in step, through messages and a logout', async () => {
    const options = scope('user-3');
    const turn = async ({ controller }, text) => {
      await controller.send(text);
      controller.dispatch(end());
      await aTimeout(400);
    };
    const first = connect({}, options);
    await first.controller.refresh();
    await turn(first, 'one');
    const second = connect({}, options);
    await until(() => second.texts().length);
    await turn(second, 'two');
    await until(() => first.texts().length === 2);
    await turn(first, 'three');
    await until(() => second.texts().length === 3);
    await first.controller.reset();
    await until(() => !second.texts().length);
    for (const { controller } of [first, second]) controller.disconnect();
  });

  it('gives a tab its own session and draft back, whatever another tab has stored since', async () => {
    const options = scope('user-5');
    const show = async ({ controller }, ...drafts) => {
      await controller.refresh();
      for (const [id, text] of drafts) {
        await controller.openSession(id);
        controller.state.current.get().draft.set(text);
      }
      await aTimeout(400);
    };
    const [first, second] = [connect({}, options), connect({}, options)];
    await show(first, ['a', 'mine']);
    await show(second, ['a', 'theirs'], ['b', 'more']);
    second.controller.disconnect();
    dispatchEvent(new Event('pagehide'));
    first.controller.disconnect();
    const { controller } = connect({}, options);
    await until(() => controller.state.current.get().draft.get());
    expect([controller.sessionId, controller.state.current.get().draft.get()]).to.eql(['a', 'mine']);
    controller.disconnect();
  });

  it('withdraws a request that another tab has answered', async () => {
    const options = scope('user-4');
    await leaveConversation(options);
    const tabs = [connect({ answerApproval: async (_, run) => run.dispatch(start) }, options), connect({}, options)];
    const waiting = () => tabs.map(({ controller }) => controller.state.requests.ids.length).join();
    await until(() => waiting() === '1,1');
    await tabs[0].controller.answerApproval({ id: 'r', decision: 'allow' });
    await until(() => waiting() === '0,0');
    expect(await tabs[1].controller.answerApproval({ id: 'r', decision: 'allow' })).to.equal(false);
    for (const { controller } of tabs) controller.disconnect();
  });

  it('shows nothing of one key under another', async () => {
    const { storage } = scope('user-1');
    await leaveConversation({ storage });
    const { texts } = connect({}, { storage: { ...storage, userKey: 'user-2' } });
    await aTimeout(100);
    expect(texts()).to.eql([]);
  });

  it('does not store a conversation that the backend holds', async () => {
    const options = scope();
    const { controller } = connect({ loadSession: async () => undefined }, options);
    await controller.send('private words');
    controller.disconnect();
    expect(JSON.stringify({ ...sessionStorage }))
      .to.include(options.storage.name)
      .and.not.include('private words');
  });

  it('opens format version 1, beside a corrupt record', async () => {
    const { storage } = scope();
    const put = (name, text) => sessionStorage.setItem(`agent-chat:["","${storage.name}"]:${name}`, text);
    put('current', '{"version":1,"kind":"current","data":{"id":"s","isNew":false}}');
    put(
      'view:s',
      '{"version":1,"kind":"view","data":{"id":"s","isNew":false,"draft":"half","memory":[["todos-folded",true]]}}',
    );
    put(
      'conversation:s',
      JSON.stringify({
        version: 1,
        kind: 'conversation',
        data: {
          id: 's',
          info: {},
          messages: [said('1', 'user', 'hello')],
          todos: [],
          approvals: [],
          questions: [],
          memory: [],
          children: [],
        },
      }),
    );
    put('view:broken', '{"version":1,');
    const { texts, session } = connect({}, { storage });
    await until(() => texts().length);
    expect([texts(), session().draft.get(), session().memory.get('todos-folded')]).to.eql([['hello'], 'half', true]);
  });

  it('starts afresh, and says so, when the stored session is gone', async () => {
    const { controller, session } = connect(
      { loadSession: () => Promise.reject(new AgentError('not-found', 'no such session')) },
      { session: 'old' },
    );
    await until(() => controller.sessionId !== 'old');
    expect(session().notices.last.code).to.equal('session-gone');
  });
});
