import type { AdapterLink } from '../../model/adapter.js';
import { isActive } from '../../model/records.js';
import { isImported } from '../../model/selectors/transcript.js';
import type { AgentState, SessionState } from '../../model/state.js';

/** Whether the backend should know a session. An unsent or imported one is the page's alone. */
export const isStored = (session: SessionState): boolean => !session.isNew && !isImported(session);

export const storedRoots = (state: AgentState): SessionState[] =>
  state.sessions.values().filter((session) => isStored(session) && !session.parent.get());

/** Removes what was deleted elsewhere. Take `known` before asking for the list, which may lack a newer session. */
export function dropUnlisted({ state, dispatch }: AdapterLink, known: SessionState[], listed: unknown[]): void {
  const ids = new Set(listed);
  for (const session of known) {
    // The session on show finds out for itself, and tells the reader.
    const isInUse = session === state.current.get() || isActive(session.run.get());
    if (!ids.has(session.id) && !isInUse) dispatch({ type: 'session.remove', sessionId: session.id });
  }
}
