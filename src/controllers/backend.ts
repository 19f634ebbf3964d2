import type { AdapterLink, AgentAdapter, RunHandle } from '../model/adapter.js';
import type { AgentEvent, Dispatch } from '../model/events.js';
import { AgentError, toProblem, type Problem } from '../model/problem.js';
import { Cell } from '../model/reactive.js';
import type { AgentState, SessionState } from '../model/state.js';
import { retireExpiredRequests } from './expiry.js';

export type Apply = (event: AgentEvent, session?: SessionState) => void;

export type Call = (adapter: AgentAdapter, run: RunHandle) => Promise<void> | undefined;

// One getter for all handles: V8 keeps the first in its hidden class, and a closure would keep that chat alive.
const liveSessionId = {
  enumerable: true,
  get(this: RunHandle): string {
    return this.session.id;
  },
};

/** One connection to an adapter, from loading it to closing it. */
export class Backend {
  readonly adapter = new Cell<AgentAdapter | undefined>(undefined);
  readonly link: AdapterLink;
  readonly #abort = new AbortController();
  #ready?: Promise<void>;

  constructor(
    readonly state: AgentState,
    readonly apply: Apply,
  ) {
    const { signal } = this.#abort;
    this.link = { state, signal, dispatch: (event) => void (signal.aborted || apply(event)) };
    retireExpiredRequests(this.link);
  }

  /** Connects once the adapter has loaded and `restoring` is done. */
  open(adapter: AgentAdapter | Promise<AgentAdapter>, restoring?: Promise<void>): void {
    if (!(adapter instanceof Promise)) this.adapter.set(adapter);
    this.#ready = Promise.all([adapter, restoring]).then(
      ([loaded]) => {
        if (!this.adapter.get()) this.adapter.set(loaded);
        if (!this.link.signal.aborted) void this.#connect(loaded);
      },
      (error: unknown) => this.#failed(error),
    );
  }

  close(): void {
    this.#abort.abort();
  }

  /** Calls the adapter for a session. Resolves to what went wrong, if anything did. */
  async call(session: SessionState, call: Call): Promise<Problem | undefined> {
    try {
      await this.#ready;
      this.link.signal.throwIfAborted();
      const adapter = this.adapter.get();
      if (!adapter) {
        throw new AgentError(
          'configuration',
          this.state.connection.get().problem?.message ?? 'Set "protocol" or "adapter".',
        );
      }
      // A run goes on while its chat is out of the page, but never into another user's state.
      const dispatch: Dispatch = (event) =>
        void (this.state.sessions.get(session.id) === session && this.apply(event, session));
      await call(
        adapter,
        Object.defineProperty({ ...this.link, dispatch, session }, 'sessionId', liveSessionId) as RunHandle,
      );
      return undefined;
    } catch (error) {
      return toProblem(error);
    }
  }

  /** Tells the reader, in the root conversation of a session. */
  notify(session: SessionState, problem: Problem, level: 'info' | 'warning' | 'error' = 'error'): void {
    const parent = session.parent.get();
    if (parent) this.notify(parent, problem, level);
    else if (!this.link.signal.aborted) this.apply({ type: 'notice', level, ...problem }, session);
  }

  /** As `call`, but shows a failure, and says whether there was none. */
  async attempt(session: SessionState, call: Call): Promise<boolean> {
    const problem = await this.call(session, call);
    if (problem) this.notify(session, problem);
    return !problem;
  }

  async #connect(adapter: AgentAdapter): Promise<void> {
    try {
      await adapter.connect?.(this.link);
    } catch (error) {
      this.#failed(error);
    }
  }

  #failed(error: unknown): void {
    this.link.dispatch({ type: 'connection', status: 'failed', problem: toProblem(error) });
  }
}
