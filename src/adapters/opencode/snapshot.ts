import type { RunHandle } from '../../model/adapter.js';
import type { Json } from '../../model/json.js';
import { AgentError, toProblem } from '../../model/problem.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { path } from '../shared/http.js';
import { object } from '../shared/read.js';
import { updateSession } from './hidden.js';
import { restoreHistory, restoreRequests } from './restore.js';
import { updateTodos } from './todos.js';
import type { Transport } from './transport.js';

// Fetches what the stream does not repeat of one session. Loaded when one is opened.

/** What the server says of the whole folder. */
interface Folder {
  readonly statuses: ReadonlyMap<string, unknown>;
  readonly permissions: unknown;
  readonly questions: unknown;
}

/** Some versions of csc say `prompting` in place of a type. */
export const isBusy = (status: unknown): boolean =>
  (object(status).type ?? 'idle') !== 'idle' || !!object(status).prompting;

export function unlessGone(error: unknown): void {
  if (toProblem(error).code !== 'not-found') throw error;
}

async function fetchPage(
  { http, options, link }: Transport,
  id: string,
  before?: string,
): Promise<{ items: Json; cursor?: string }> {
  const route = path`/session/${id}/message`;
  const query = { limit: options.pageSize ?? 100, before };
  const { data, headers } = await http.json(route, { query, signal: link.signal });
  // Read as empty, it would wipe the conversation.
  if (!Array.isArray(data)) throw new AgentError('malformed', `${route}: the reply is not a list`);
  return { items: data, cursor: headers.get('x-next-cursor') ?? undefined };
}

export async function fetchFolder(server: Transport): Promise<Folder> {
  const [statuses, permissions, questions] = await Promise.all([
    server.call('/session/status'),
    server.call('/permission'),
    server.call('/question'),
    server.learnModels(),
  ]);
  return { statuses: new Map(Object.entries(object(statuses))), permissions, questions };
}

/** Children that have been read and have ended since, so that they have no more to tell. */
const finishedChildren = (session: SessionState, { statuses }: Folder): SessionState[] =>
  session.children
    .values()
    .filter((child) => child.messages.ids.length && !isActive(child.run.get()) && !statuses.has(child.id));

async function fetchChildren(
  server: Transport,
  session: SessionState,
  folder: Folder,
  skipped: ReadonlySet<SessionState>,
): Promise<void> {
  const children = session.children.values().filter((child) => !skipped.has(child));
  // A child that has been deleted keeps its card.
  await Promise.all(children.map((child) => fetchTree(server, child, folder).catch(unlessGone)));
}

async function fetchTree(server: Transport, session: SessionState, folder: Folder): Promise<void> {
  const { translator } = server;
  const [info, todos, page] = await Promise.all([
    server.call(path`/session/${session.id}`),
    server.call(path`/session/${session.id}/todo`),
    fetchPage(server, session.id),
  ]);
  // Read first, since a card that history shows as ended also ends its child's run.
  const finished = new Set(finishedChildren(session, folder));
  const status = object(folder.statuses.get(session.id));
  if (isBusy(status)) translator.emit(session, { type: 'run.start' });
  restoreHistory(translator, session, page.items, page.cursor);
  updateSession(translator, object(info));
  translator.status(session, status);
  updateTodos(translator, session, todos);
  restoreRequests(translator, session, 'approval', folder.permissions);
  restoreRequests(translator, session, 'question', folder.questions);
  await fetchChildren(server, session, folder, finished);
}

/** A session's newest page, status, todos and open requests, then those of its descendants. */
export async function fetchSession(server: Transport, session: SessionState): Promise<void> {
  await fetchTree(server, session, await fetchFolder(server));
  server.watch.heard(session);
}

async function fetchBefore(server: Transport, session: SessionState, cursor: string): Promise<void> {
  const known = new Set(session.children.values());
  const page = await fetchPage(server, session.id, cursor);
  restoreHistory(server.translator, session, page.items, page.cursor, true);
  if (session.children.ids.length > known.size) await fetchChildren(server, session, await fetchFolder(server), known);
}

export const fetchOlder = (server: Transport, cursor: string, { session }: RunHandle): Promise<void> =>
  server.gate.holdDuring(fetchBefore(server, session, cursor));
