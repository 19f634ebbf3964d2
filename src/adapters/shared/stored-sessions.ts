import type { AdapterLink } from '../../model/adapter.js';
import { isActive } from '../../model/records.js';
import type { AgentState, SessionState } from '../../model/state.js';

/** The root sessions that the backend should know. */
export const storedRoots = (state: AgentState): SessionState[] =>
  state.sessions.values().filter((session) => !session.isNew && !session.parent.get());

/** Removes what was deleted elsewhere. Take `known` before asking for the list, which may lack a newer session. */
export function dropUnlisted({ state, dispatch }: AdapterLink, known: SessionState[], listed: unknown[]): void {
  const ids = new Set(listed);
  for (const session of known) {
    // The session on show finds out for itself, and tells the reader.
    const isInUse = session === state.current.get() || isActive(session.run.get());
    if (!ids.has(session.id) && !isInUse) dispatch({ type: 'session.remove', sessionId: session.id });
  }
}
