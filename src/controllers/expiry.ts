import type { AdapterLink } from '../model/adapter.js';
import { Watcher } from '../model/reactive.js';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Retires each request when its time is up, until `link` ends. No timer runs while none can expire. */
export function retireExpiredRequests({ state, dispatch, signal }: AdapterLink): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const check = (): void => {
    let soonest = Infinity;
    clearTimeout(timer);
    for (const { kind, request, session, answering } of watcher.track(() => state.requests.values())) {
      const left = request.expiresAt && !answering ? request.expiresAt - Date.now() : Infinity;
      if (left <= 0) dispatch({ type: `${kind}.resolved`, sessionId: session.id, id: request.id, outcome: 'expired' });
      else if (left < soonest) soonest = left;
    }
    if (soonest < LONGEST_TIMER_MS) timer = setTimeout(check, soonest);
  };
  const watcher = new Watcher(check);
  signal.addEventListener('abort', () => {
    watcher.stop();
    clearTimeout(timer);
  });
  check();
}
