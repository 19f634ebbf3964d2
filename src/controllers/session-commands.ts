import type { AgentAdapter } from '../model/adapter.js';
import type { AgentEvent } from '../model/events.js';
import type { SessionState } from '../model/state.js';
import type { Backend } from './backend.js';

export type Command =
  | 'closeSubagent'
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
  let done = false;
  await backend.attempt(session, async (adapter, run) => {
    const isOurs = result?.type.startsWith('session.') && (session.isNew || !adapter.loadSession);
    const call = adapter[method] as ((...args: unknown[]) => Promise<unknown>) | undefined;
    if (!call && !isOurs) return;
    if (!(isOurs && session.isNew)) await call?.call(adapter, ...args, run);
    if (result) run.dispatch(result);
    done = true;
  });
  return done;
}
