import type { AdapterLink } from '../../model/adapter.js';
import { AgentError, toProblem } from '../../model/problem.js';
import { isActive } from '../../model/records.js';

export interface ReconnectOptions {
  /** A link that is silent for this long is opened again. The default is 30,000. */
  readonly heartbeatTimeoutMs?: number;
  /** The first wait before reconnecting. It doubles with each failure, to 30 times this. The default is 1,000. */
  readonly reconnectDelayMs?: number;
}

/** One try at a long-lived link, over any transport. */
export interface Attempt {
  readonly signal: AbortSignal;
  /** Events may have been missed before this one, so state must be fetched again. */
  readonly resumed: boolean;
  /** Call it once events will arrive. */
  readonly opened: () => void;
  /** Call it for every sign of life. */
  readonly alive: () => void;
}

/** Resolves once the link is up, trying at once if it is down. Rejects with what that try met. */
export type WhenOnline = () => Promise<void>;

/** Keeps a link open until `link.signal` aborts. `connect` settles when its link is lost. */
export function stayConnected(
  { dispatch, signal, state }: AdapterLink,
  { heartbeatTimeoutMs = 30_000, reconnectDelayMs = 1000 }: ReconnectOptions,
  connect: (attempt: Attempt) => Promise<void>,
): WhenOnline {
  const page = globalThis.document as Document | undefined;
  let current: { abort: AbortController; opening: Promise<void> } | undefined;
  /** The watchdog while there is an attempt, and else the wait for the next. */
  let timer: ReturnType<typeof setTimeout> | undefined;
  let attempts = 0;
  let failures = 0;
  let wasOnline = false;

  // Browsers allow six HTTP/1.1 connections to an origin, over all tabs.
  const isUnneeded = (): boolean =>
    !!page?.hidden &&
    !state.sessions
      .values()
      .some(
        ({ run, loading, tasks }) =>
          isActive(run.get()) || loading.get() || tasks.values().some(({ status }) => status === 'running'),
      );

  function close(): void {
    clearTimeout(timer);
    current?.abort.abort();
    current = undefined;
  }

  function retryAfter(error: unknown, hadOpened: boolean): void {
    const problem = toProblem(error);
    const { code, status = 0 } = problem;
    const mayPass = hadOpened || !code || code === 'unreachable' || status === 429 || status >= 500;
    const lost = globalThis.navigator?.onLine === false && !hadOpened ? 'offline' : 'reconnecting';
    dispatch({
      type: 'connection',
      status: mayPass && wasOnline ? lost : 'failed',
      // Proxies cut long-lived links all the time. That is a problem only if the next try fails too.
      problem: hadOpened && code === 'unreachable' ? undefined : problem,
    });
    const delay = reconnectDelayMs * Math.min(2 ** failures++, 30) * (0.5 + Math.random() / 2);
    if (mayPass && !signal.aborted) timer = setTimeout(() => isUnneeded() || void open(), delay);
  }

  function open(): Promise<void> {
    if (current) return current.opening;
    const abort = new AbortController();
    const opening = new Promise<void>((resolve, reject) => {
      let openedAt = 0;
      const lose = (error: Error = new AgentError('unreachable', 'The server closed the link.')): void => {
        reject(error);
        if (abort.signal.aborted) return;
        close();
        // A link that drops as soon as it opens still backs off.
        if (openedAt && Date.now() - openedAt > 5 * reconnectDelayMs) failures = 0;
        retryAfter(error, !!openedAt);
      };
      const alive = (): void => {
        if (abort.signal.aborted) return;
        clearTimeout(timer);
        timer = setTimeout(() => lose(new AgentError('unreachable', 'The server is silent.')), heartbeatTimeoutMs);
        if (openedAt && isUnneeded()) close();
      };
      const opened = (): void => {
        openedAt = Date.now();
        wasOnline = true;
        dispatch({ type: 'connection', status: 'online' });
        resolve();
      };
      alive();
      connect({ signal: abort.signal, resumed: attempts++ > 0, opened, alive }).then(() => lose(), lose);
    });
    opening.catch(() => {});
    current = { abort, opening };
    return opening;
  }

  const wake = (): void => (isUnneeded() ? close() : void open());
  // A link that lived through a change of network, or a frozen page, may be dead without knowing it.
  const renew = (): void => {
    close();
    wake();
  };
  page?.addEventListener('visibilitychange', wake, { signal });
  page?.defaultView?.addEventListener('online', renew, { signal });
  page?.defaultView?.addEventListener('pageshow', ({ persisted }) => (persisted ? renew() : wake()), { signal });
  signal.addEventListener('abort', close);
  dispatch({ type: 'connection', status: 'connecting' });
  void open();
  return open;
}
