import { expect } from '@open-wc/testing';
import { RunWatch } from '../../src/adapters/shared/run-watch.js';
import { AgentController } from '../../src/controllers/agent-controller.js';

/** Runs `test` on a clock that moves only when it says so. */
const onClock = (test) => async () => {
  const real = { now: Date.now, setTimeout, clearTimeout };
  const timers = new Map();
  let [now, ids] = [1_000_000, 0];
  Date.now = () => now;
  window.setTimeout = (act, ms) => (timers.set(--ids, { act, at: now + ms }), ids);
  window.clearTimeout = (id) => timers.delete(id) || real.clearTimeout.call(window, id);
  async function pass(seconds) {
    for (const end = now + seconds * 1000; now < end;) {
      now += 500;
      for (const [id, { act, at }] of [...timers]) if (at <= now && timers.delete(id)) act();
      for (let turns = 0; turns < 10; turns++) await null;
    }
  }
  function watching(poll?, options = {}) {
    const { state, dispatch } = new AgentController();
    const abort = new AbortController();
    const watch = new RunWatch({ state, dispatch, signal: abort.signal }, options, poll);
    const session = state.current.get();
    dispatch({ type: 'run.start' });
    watch.heard(session);
    const [status, error] = [() => session.run.get().status, () => session.notices.get('error')];
    return { state, dispatch, watch, session, abort, status, error };
  }
  try {
    await test({ pass, watching, timers });
  } finally {
    Date.now = real.now;
    Object.assign(window, { setTimeout: real.setTimeout, clearTimeout: real.clearTimeout });
  }
};

const overloaded = { message: 'Overloaded' };

describe('RunWatch', () => {
  it(
    'does not bring back a session that was deleted mid-run',
    onClock(async ({ pass, watching }) => {
      const { state, dispatch, session } = watching();
      dispatch({ type: 'session.remove' });
      await pass(100);
      expect(state.sessions.ids).not.to.include(session.id);
    }),
  );

  for (const [name, poll] of Object.entries({
    'cannot be asked': undefined,
    'does not confirm it': async () => false,
    'fails to answer': () => Promise.reject(new Error('down')),
  })) {
    it(
      `reports a run as stalled after 90 s if the backend ${name}`,
      onClock(async ({ pass, watching, timers }) => {
        const { status, error } = watching(poll);
        await pass(89);
        expect(status()).to.equal('running');
        await pass(1);
        expect([status(), error().code, timers.size]).to.eql(['failed', 'stalled', 0]);
      }),
    );
  }

  it(
    'polls only a quiet run, and lets a confirmed one go on',
    onClock(async ({ pass, watching }) => {
      let polls = 0;
      const { watch, session, status } = watching(async () => ++polls > 0);
      for (let beat = 0; beat < 20; beat++) await pass(5).then(() => watch.heard(session));
      expect(polls).to.equal(0);
      await pass(300);
      expect([status(), polls]).to.eql(['running', 30]);
    }),
  );

  it(
    'takes its times from the options',
    onClock(async ({ pass, watching }) => {
      let polls = 0;
      const quiet = watching(async () => !++polls, { pollIntervalMs: 1000, stallTimeoutMs: 3000 });
      const doubted = watching(undefined, { recoveryTimeoutMs: 2000 });
      doubted.watch.doubt(doubted.session, overloaded);
      await pass(3);
      expect([polls, quiet.error().message, doubted.status()]).to.eql([3, 'Nothing was heard for 3 s.', 'failed']);
    }),
  );

  it(
    "counts a subagent's frames, and its open request, for the root",
    onClock(async ({ pass, watching }) => {
      const { state, dispatch, watch, status } = watching();
      dispatch({ type: 'subagent.update', messageId: 'm', id: 'child' });
      await pass(80);
      watch.heard(state.session('child'));
      await pass(80);
      dispatch({ type: 'approval.request', sessionId: 'child', id: 'p' });
      await pass(600);
      dispatch({ type: 'approval.resolved', id: 'p' });
      await pass(80);
      expect(status()).to.equal('running');
      await pass(10);
      expect(status()).to.equal('failed');
    }),
  );

  it(
    'keeps the outcome that a poll finds',
    onClock(async ({ pass, watching, timers }) => {
      const poll = async () => !!chat.dispatch({ type: 'run.end', status: 'completed' });
      const chat = watching(poll, { stallTimeoutMs: 10_000 });
      await pass(10);
      expect([chat.status(), chat.error(), timers.size]).to.eql(['completed', undefined, 0]);
    }),
  );

  it(
    'fails a run 15 s after its first error, unless it recovers',
    onClock(async ({ pass, watching }) => {
      const [lost, saved] = [watching(), watching()];
      for (const { watch, session } of [lost, saved]) watch.doubt(session, overloaded);
      await pass(14);
      lost.watch.doubt(lost.session, { message: 'Again' });
      saved.watch.recovered(saved.session);
      expect(lost.status()).to.equal('running');
      await pass(1);
      expect([lost.error().message, saved.status()]).to.eql(['Overloaded', 'running']);
    }),
  );

  it(
    "holds neither one run's silence nor its error against the next",
    onClock(async ({ pass, watching }) => {
      const { dispatch, watch, session, status } = watching();
      await pass(80);
      watch.doubt(session, overloaded);
      dispatch({ type: 'run.end', status: 'completed' });
      dispatch({ type: 'run.start' });
      await pass(60);
      expect(status()).to.equal('running');
    }),
  );

  it(
    "does not let one run's error hide that of the next",
    onClock(async ({ pass, watching }) => {
      const { dispatch, watch, session, error } = watching();
      watch.doubt(session, overloaded);
      dispatch({ type: 'run.end', status: 'completed' });
      dispatch({ type: 'run.start' });
      watch.doubt(session, { message: 'Second' });
      await pass(15);
      expect(error()?.message).to.equal('Second');
    }),
  );

  it(
    'leaves a suspended run alone, and no timer after its link closes',
    onClock(async ({ pass, watching, timers }) => {
      const suspended = watching();
      suspended.dispatch({ type: 'run.end', status: 'suspended' });
      await pass(200);
      const { abort, watch, session } = watching();
      abort.abort();
      watch.heard(session);
      expect([suspended.status(), timers.size]).to.eql(['suspended', 0]);
    }),
  );
});
