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

function changeImported(backend: Backend, session: SessionState, result?: AgentEvent): boolean {
  if (!result?.type.startsWith('session.')) return false;
  if (result.type === 'session.update') session.memory.set(IMPORTED_TITLE, result.title ?? null);
  backend.apply(result, session);
  return true;
}

/**
 * Calls an adapter's method, applies `result`, and says whether that happened. A session that no backend holds is
 * renamed or deleted without one.
 */
export async function runCommand<Method extends Command>(
  backend: Backend,
  session: SessionState,
  method: Method,
  args: ArgumentsOf<Method>,
  result?: AgentEvent,
): Promise<boolean> {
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
