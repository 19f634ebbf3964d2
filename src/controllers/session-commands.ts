import type { AgentAdapter } from '../model/adapter.js';
import type { AgentEvent } from '../model/events.js';
import { isImported } from '../model/selectors/transcript.js';
import type { SessionState } from '../model/state.js';
import type { Backend } from './backend.js';

export type Command =
  | 'closeSubagent'
  | 'listSessions'
  | 'renameSession'
  | 'deleteSession'
  | 'loadCatalog'
  | 'regenerate'
  | 'revert'
  | 'rate'
  | 'compact'
  | 'loadChanges';

/** What an adapter's method takes before its `run`. */
export type ArgumentsOf<Method extends Command> =
  Parameters<NonNullable<AgentAdapter[Method]>> extends [...infer Leading, unknown] ? Leading : never;

/** Where an imported session keeps the name that the user gave it. */
export const IMPORTED_TITLE = 'import:title';

export async function readArtifact(backend: Backend, session: SessionState, id: string): Promise<Blob | undefined> {
  let content: Blob | undefined;
  if (isImported(session)) return undefined;
  await backend.attempt(session, async (adapter, run) => void (content = await adapter.readArtifact?.(id, run)));
  return content;
}

export async function loadOlderPage(backend: Backend, session: SessionState): Promise<void> {
  const cursor = session.cursor.get();
  if (cursor === undefined || session.loading.get()) return;
  session.loading.set(true);
  await backend.attempt(session, (adapter, run) => adapter.loadOlder?.(cursor, run));
  session.loading.set(false);
}

/** What a command changes in the state, once it has been carried out. */
const results: { [Method in Command]?: (...args: ArgumentsOf<Method>) => AgentEvent } = {
  closeSubagent: (id) => ({ type: 'subagent.update', messageId: '', id, status: 'closed' }),
  renameSession: (title) => ({ type: 'session.update', title }),
  deleteSession: () => ({ type: 'session.remove' }),
  rate: (messageId, rating) => ({ type: 'message.update', messageId, rating }),
};

function changeImported(backend: Backend, session: SessionState, result?: AgentEvent): boolean {
  if (!result?.type.startsWith('session.')) return false;
  if (result.type === 'session.update') session.memory.set(IMPORTED_TITLE, result.title ?? null);
  backend.apply(result, session);
  return true;
}

/**
 * Calls an adapter's method, applies its result, and says whether that happened. A session that no backend holds is
 * renamed or deleted without one.
 */
export async function runCommand<Method extends Command>(
  backend: Backend,
  session: SessionState,
  method: Method,
  args: ArgumentsOf<Method>,
): Promise<boolean> {
  const result = results[method]?.(...args);
  const isForAll = method === 'listSessions' || method === 'loadCatalog';
  if (isImported(session) && !isForAll) return changeImported(backend, session, result);
  let done = false;
  await backend.attempt(session, async (adapter, run) => {
    const isOurs = result?.type.startsWith('session.') && (session.isNew || !adapter.loadSession);
    const call = adapter[method] as ((...args: unknown[]) => Promise<unknown>) | undefined;
    if (!call && !isOurs) return;
    // The list must arrive even if the unused session on show is left, and so dropped, meanwhile.
    if (!(isOurs && session.isNew)) await call?.call(adapter, ...args, method === 'listSessions' ? backend.link : run);
    if (result) run.dispatch(result);
    done = true;
  });
  return done;
}
