import { AgentError } from '../../model/problem.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { object, objects, required } from '../shared/read.js';
import { dropUnlisted, storedRoots } from '../shared/stored-sessions.js';
import { isBusy, unlessGone } from './snapshot.js';
import type { Transport } from './transport.js';

// Keeps the folder's sessions up to date. Loaded when they are listed, or the link has been down.

const MAX_SESSIONS = 10_000;

/** Gives the sessions that are running unknown to us. */
async function fetchList(server: Transport): Promise<SessionState[]> {
  const { translator, http, link } = server;
  const known = storedRoots(link.state);
  const [{ data }, statuses] = await Promise.all([
    http.json('/session', { query: { roots: 'true', limit: MAX_SESSIONS }, signal: link.signal }),
    server.call('/session/status').then(object),
  ]);
  if (!Array.isArray(data)) throw new AgentError('malformed', '/session: the reply is not a list');
  translator.listed = true;
  const roots = objects(data).filter(({ parentID }) => !parentID);
  const ids = roots.map((info) => required(info, 'id'));
  if (roots.length < MAX_SESSIONS) dropUnlisted(link, known, ids);
  return roots
    .map((info) => translator.session(info))
    .filter(({ id, run }) => isBusy(statuses[id]) && !isActive(run.get()));
}

/** A running session is fetched whole, so that a list can show its plan and whether it waits for the user. */
async function refreshList(server: Transport): Promise<void> {
  const running = await fetchList(server);
  await Promise.all(running.map((session) => server.fetchSession(session).catch(unlessGone)));
}

export async function listSessions(server: Transport): Promise<void> {
  await server.ready();
  await server.gate.holdDuring(refreshList(server));
}

/** Fetches the session on show and those that were running. Any other is fetched when it is next opened. */
export async function catchUp(server: Transport): Promise<void> {
  const { state, dispatch } = server.link;
  const shown = state.current.get();
  const stale = state.sessions
    .values()
    .filter(
      (session) => !session.isNew && (session === shown || (!session.parent.get() && isActive(session.run.get()))),
    );
  await Promise.all(
    stale.map((session) =>
      server.fetchSession(session).catch((error: unknown) => {
        unlessGone(error);
        const wasShown = session === state.current.get();
        server.translator.emit(session, { type: 'session.remove' });
        if (wasShown) dispatch({ type: 'notice', level: 'warning', code: 'session-gone', message: session.id });
      }),
    ),
  );
  if (server.translator.listed) await refreshList(server);
}
