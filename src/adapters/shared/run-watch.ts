import type { AdapterLink } from '../../model/adapter.js';
import type { Problem } from '../../model/problem.js';
import { requestsOf } from '../../model/reducers/requests.js';
import type { SessionState } from '../../model/state.js';

export interface RunWatchOptions {
  /** How often to ask the backend about a run that has gone quiet. The default is 10,000. */
  readonly pollIntervalMs?: number;
  /** A run that is silent and unconfirmed for this long is reported as stalled. The default is 90,000. */
  readonly stallTimeoutMs?: number;
  /** How long a backend has to recover from an error by itself. The default is 15,000. */
  readonly recoveryTimeoutMs?: number;
}

/** Fetches a quiet session's progress, and says whether the backend confirms that it is running. */
export type Poll = (session: SessionState) => Promise<boolean>;

interface Watched {
  heardAt: number;
  timer?: ReturnType<typeof setTimeout>;
  /** An error that ends the run unless the backend recovers. */
  doubt?: Problem;
  /** The run that `doubt` is about. */
  epoch?: number;
}

/** Ends runs that a backend has dropped without a word. It has a timer only for a run that is under way. */
export class RunWatch {
  readonly #runs = new Map<SessionState, Watched>();

  constructor(
    private readonly link: AdapterLink,
    private readonly options: RunWatchOptions,
    private readonly poll?: Poll,
  ) {
    link.signal.addEventListener('abort', () => this.#runs.forEach(({ timer }) => clearTimeout(timer)));
  }

  /** Call it after sending, and after each frame of a session. A subagent's frames count for its ancestors. */
  heard(session: SessionState): void {
    const parent = session.parent.get();
    if (parent) return this.heard(parent);
    const watched = this.#runs.get(session);
    if (watched) watched.heardAt = Date.now();
    else if (this.#isRunning(session)) this.#wait(session, { heardAt: Date.now() });
  }

  /** Fails the run with `problem`, unless it ends or `recovered` is called in time. */
  doubt(session: SessionState, problem: Problem): void {
    const { epoch } = session;
    if (this.#runs.get(session)?.epoch === epoch) return;
    this.#wait(session, { heardAt: Date.now(), doubt: problem, epoch }, this.options.recoveryTimeoutMs ?? 15_000);
  }

  recovered(session: SessionState): void {
    if (this.#runs.get(session)?.doubt) this.#wait(session, { heardAt: Date.now() });
  }

  #isRunning(session: SessionState): boolean {
    const status = session.run.get()?.status;
    const { signal, state } = this.link;
    return (
      !signal.aborted && state.sessions.get(session.id) === session && (status === 'running' || status === 'waiting')
    );
  }

  #wait(session: SessionState, watched: Watched, ms?: number): void {
    const { pollIntervalMs = 10_000, stallTimeoutMs = 90_000 } = this.options;
    const run = session.epoch;
    clearTimeout(this.#runs.get(session)?.timer);
    this.#runs.set(session, watched);
    const fail = (error: Problem): void =>
      this.link.dispatch({ type: 'run.end', sessionId: session.id, status: 'failed', error });
    const check = async (): Promise<void> => {
      if (watched.doubt && session.epoch === run && this.#isRunning(session)) fail(watched.doubt);
      const quiet = this.#isRunning(session) && Date.now() - watched.heardAt >= pollIntervalMs;
      const alive =
        requestsOf(this.link.state, session).length || (quiet && (await this.poll?.(session).catch(() => false)));
      if (this.#runs.get(session) !== watched) return;
      if (alive || session.epoch !== run) watched.heardAt = Date.now();
      if (this.#isRunning(session) && Date.now() - watched.heardAt >= stallTimeoutMs) {
        fail({ code: 'stalled', message: `Nothing was heard for ${Math.round(stallTimeoutMs / 1000)} s.` });
      }
      if (this.#isRunning(session)) this.#wait(session, { heardAt: watched.heardAt });
      else this.#runs.delete(session);
    };
    watched.timer = setTimeout(() => void check(), ms ?? Math.min(pollIntervalMs, stallTimeoutMs));
  }
}
