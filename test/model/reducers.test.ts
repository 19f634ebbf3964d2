import { expect } from '@open-wc/testing';
import { subagentTitle } from '../../src/model/selectors/subagents.js';
import { sessionUsage } from '../../src/model/selectors/usage.js';
import { after, delta, end, history, said, start, subagent, tool } from './support.js';

describe('text', () => {
  it('creates the message and the part for a delta that names unknown ones', () => {
    const { controller } = after(delta('Hel'), delta('lo'));
    const [message] = controller.transcript().messages;
    expect(message).to.include({ id: 'a', role: 'assistant' });
    expect(message.parts[0]).to.include({ type: 'text', text: 'Hello' });
  });

  it('takes repeated, overlapping and late deltas by their offsets', () => {
    const at = (offset, text) => delta(text, { offset });
    const { parts } = after(at(0, 'one '), at(0, 'one '), at(8, 'three'), at(8, 'three'), at(2, 'e two '), at(13, '!'));
    expect(parts()[0].text).to.equal('one two three!');
  });

  it('keeps equal part ids of different messages apart, and takes any id', () => {
    const { parts } = after(
      delta('x', { messageId: '__proto__', partId: 'constructor' }),
      delta('y', { partId: 'constructor' }),
    );
    expect(parts().map(({ text }) => text)).to.eql(['x', 'y']);
  });

  it('ends reasoning when the answer starts, and does not reopen it for a straggler', () => {
    const thought = (text, at) => ({ type: 'reasoning.delta', messageId: 'a', partId: 'why', delta: text, at });
    const { parts } = after(start, thought('hm', 1000), delta('So', { at: 3500 }), thought('m', 3600));
    expect(parts()[0]).to.include({ text: 'hmm', streaming: false, startedAt: 1000, endedAt: 3500 });
    expect(parts()[1].streaming).to.equal(true);
  });
});

describe('the end of a run', () => {
  it('interrupts what is open, and lets a late result complete a call', () => {
    const { parts, emit } = after(start, tool({ status: 'running' }), delta('cut'), end('cancelled'));
    expect(parts()[0].status).to.equal('interrupted');
    expect(parts()[1]).to.include({ streaming: false, interrupted: true });
    emit(tool({ status: 'running' }), delta(' off'));
    expect(parts()[0].status).to.equal('interrupted');
    expect(parts()[1]).to.include({ text: 'cut off', streaming: false });
    emit(tool({ status: 'completed', output: 'done' }));
    expect(parts()[0]).to.include({ status: 'completed', output: 'done' });
  });

  it('keeps requests and their calls while suspended, and drops them on a stop', () => {
    const ask = { type: 'approval.request', id: 'r', callId: 'call' };
    const { parts, pending, emit } = after(start, tool(), tool({ partId: 'other' }), ask, end('suspended'));
    expect(parts().map(({ status }) => status)).to.eql(['pending', 'interrupted']);
    expect(pending()).to.eql(['r']);
    emit(end('cancelled'), ask);
    expect(pending()).to.eql([]);
  });

  it('is not caused by the late end of an earlier run', () => {
    const first = { ...end(), runId: '1' };
    const { session } = after({ ...start, runId: '1' }, first, { ...start, runId: '2' }, first);
    expect(session.run.get().status).to.equal('running');
  });

  it('leaves subagents running', () => {
    expect(after(start, subagent({ status: 'running' }), end()).parts()[0].status).to.equal('running');
  });
});

describe('tool calls', () => {
  it('keeps interleaved arguments apart, and never moves a call back', () => {
    const { parts } = after(
      tool({ inputDelta: '{"a":' }),
      tool({ partId: 'two', inputDelta: '{"b":' }),
      tool({ inputDelta: '1}' }),
      tool({ status: 'completed', input: { a: 1 }, output: 'all' }),
      tool({ status: 'running', output: 'some' }),
    );
    expect(parts()[0]).to.deep.include({ status: 'completed', input: { a: 1 }, output: 'all' });
    expect(parts()[1].inputText).to.equal('{"b":');
  });

  it('takes other words for a status', () => {
    const words = ['done', 'failed', 'timed_out', 'cancelled', 'waiting'];
    const { parts } = after(...words.map((status) => tool({ partId: status, status })));
    expect(parts().map(({ status }) => status)).to.eql(['completed', 'error', 'timeout', 'interrupted', 'running']);
  });

  it('retires a request when its call ends', () => {
    const { pending } = after(start, { type: 'approval.request', id: 'r', callId: 'call' }, tool({ status: 'error' }));
    expect(pending()).to.eql([]);
  });
});

describe('requests', () => {
  it('does not open a settled one again, but does open another that has its id', () => {
    const ask = (command) => ({ type: 'approval.request', id: 'r', command });
    const { pending, emit } = after(ask('ls'), { type: 'approval.resolved', id: 'r' }, ask('ls'));
    expect(pending()).to.eql([]);
    emit(ask('pwd'));
    expect(pending()).to.eql(['r']);
  });
});

describe('history', () => {
  it('loads its own transcript unchanged', () => {
    const transcript = after(
      start,
      delta('Hi'),
      tool({ status: 'completed' }),
      subagent({ status: 'completed' }),
      end(),
    ).controller.transcript();
    expect(after({ type: 'history', ...transcript }).controller.transcript()).to.eql(transcript);
  });

  it('never wipes streamed text, and keeps a message that it does not hold yet', () => {
    const { parts, ids } = after(
      start,
      delta('Streamed'),
      delta('Next', { messageId: 'b' }),
      history(said('u', 'user', 'Go'), said('a', 'assistant', '')),
    );
    expect(ids()).to.eql(['u', 'a', 'b']);
    expect(parts().map(({ text }) => text)).to.eql(['Go', 'Streamed', 'Next']);
  });

  it('drops what the backend no longer has, also during a run', () => {
    const { ids } = after(
      history(said('1', 'user', 'x'), said('2', 'assistant', 'y')),
      start,
      history(said('1', 'user', 'x')),
    );
    expect(ids()).to.eql(['1']);
  });

  it('puts older pages first, and keeps them when the newest page comes again', () => {
    const newest = { ...history(said('3', 'user', 'c')), cursor: 'p1' };
    const { ids, session } = after(
      newest,
      { ...history(said('1', 'user', 'a'), said('2', 'assistant', 'b')), older: true },
      newest,
    );
    expect(ids()).to.eql(['1', '2', '3']);
    expect(session.cursor.get()).to.equal(undefined);
  });
});

describe('subagents', () => {
  const titleOf = (...updates) => subagentTitle(after(...updates.map(subagent)).parts()[0]);

  it('has one card for a child, where it was first mentioned', () => {
    const { parts, ids } = after(subagent({ status: 'started' }), subagent({ messageId: 'b', status: 'returned' }));
    expect(ids()).to.eql(['a']);
    expect(parts().map(({ status }) => status)).to.eql(['completed']);
  });

  it('lets a finished child run again, but not a failed or closed one', () => {
    const statusAfter = (status) => after(subagent({ status }), subagent({ status: 'interacted' })).parts()[0].status;
    expect(['completed', 'failed', 'closed'].map(statusAfter)).to.eql(['running', 'failed', 'closed']);
  });

  it('passes over generic names and ids for a title', () => {
    for (const label of ['Subagent', 'Agent 2', '子代理', '子代理 3', '019a3c5e-7b21-7f40-9d2c-5e81a4c07b9f', ' ']) {
      expect(titleOf({ label, nickname: 'Ada' })).to.equal('Ada');
    }
    expect(titleOf({ label: 'Agent Smith', nickname: 'Ada' })).to.equal('Agent Smith');
  });

  it('falls back to the prompt, then the path, then a short id', () => {
    expect(titleOf({ prompt: '## Check the docs. Then report.', path: '/root/x' })).to.equal('Check the docs');
    expect(titleOf({ path: '/root/fix_login_bug' })).to.equal('Fix login bug');
    expect(titleOf({ id: '019a3c5e-7b21-7f40-9d2c-5e81a4c07b9f' })).to.equal('a4c07b9f');
  });

  it('never trades a real title or prompt for an empty or generic one', () => {
    const [card] = after(
      subagent({ title: 'Audit', prompt: 'Look' }),
      subagent({ title: 'Agent 1', prompt: '', status: 'closed' }),
    ).parts();
    expect(card).to.include({ title: 'Audit', prompt: 'Look', status: 'closed' });
  });

  it('survives a child that names its own ancestor', () => {
    const { controller, emit, session } = after(subagent());
    emit(subagent({ sessionId: 'child', id: controller.sessionId, status: 'completed' }));
    expect(session.parent.get()).to.equal(undefined);
  });
});

describe('usage', () => {
  it('counts each call once, adds subagents, and forgets a removed message', () => {
    const call = (messageId, input, sessionId?) => ({ type: 'message.update', messageId, sessionId, usage: { input } });
    const { session, emit } = after(
      call('1', 20),
      call('2', 20),
      call('2', 20),
      call('3', 20),
      subagent({ usage: { input: 50 } }),
      call('1', 50, 'child'),
    );
    expect(sessionUsage(session)).to.eql({ input: 110, calls: 4 });
    emit({ type: 'message.remove', messageId: '3' });
    expect(sessionUsage(session).input).to.equal(90);
  });
});

describe('bad events', () => {
  it('hands an unknown one to the host, names the fault in a malformed one, and goes on', () => {
    const odd = { type: 'toString' };
    const { reports, parts } = after(odd, delta(7), null, delta('fine'));
    expect(reports[0]).to.eql({ type: 'unknown', event: odd });
    expect(reports[1].problem.message).to.equal('Event "text.delta": "delta" must be a string');
    expect(reports[2].problem.code).to.equal('malformed');
    expect(parts().map(({ text }) => text)).to.eql(['fine']);
  });

  it('keeps the conversation when a history is malformed', () => {
    const { ids, reports } = after(delta('kept'), history(said('1', 'user', 'x'), { id: '2', role: 'user' }));
    expect(ids()).to.eql(['a']);
    expect(reports).to.have.length(1);
  });
});

describe('an event with something else in place of text', () => {
  it('is reported, and changes nothing', () => {
    const wrong = [tool({ name: 7 }), { type: 'approval.request', id: 'p', command: ['ls'] }, tool({ sessionId: 7 })];
    const { controller, parts, pending, reports } = after(...wrong);
    expect(reports.map(({ problem }) => /"(\w+)" must be a string/.exec(problem.message)[1])).to.eql([
      'name',
      'command',
      'sessionId',
    ]);
    expect([parts(), pending(), controller.state.sessions.ids.length]).to.eql([[], [], 1]);
  });
});
