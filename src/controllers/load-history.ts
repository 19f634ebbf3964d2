import type { SessionState } from '../model/state.js';
import type { Backend } from './backend.js';

/** Fetches a session's history. If the one on show is gone, a new one takes its place. */
export async function loadHistory(backend: Backend, session: SessionState): Promise<void> {
  session.loading.set(true);
  const problem = await backend.call(session, (adapter, run) => adapter.loadSession?.(run));
  session.loading.set(false);
  if (problem?.code === 'not-found' && session === backend.state.current.get()) {
    backend.apply({ type: 'session.remove' }, session);
    backend.apply({ type: 'notice', level: 'warning', code: 'session-gone', message: session.id });
  } else if (problem) {
    backend.notify(session, problem);
  }
}
