import { endsRun } from '../../model/selectors/runs.js';
import type { SessionState } from '../../model/state.js';

/** While the chat is closed: the id of the last answer that was read, or `''` if there was none. */
const READ = 'launcher:read';

/** The ids of the finished answers, newest first. */
function* answers(session: SessionState): Generator<string> {
  const { ids } = session.messages;
  for (let index = ids.length - 1; index >= 0; index--) {
    const message = session.messages.get(ids[index])!;
    if (message.info.get().role === 'assistant' && endsRun(session, message)) yield ids[index]!;
  }
}

/** Notes where the reader left off when the chat closes, and forgets that when it opens. */
export function markRead(session: SessionState, open: boolean): void {
  if (open) return session.memory.delete(READ);
  if (session.memory.get(READ) !== undefined || session.loading.get() || !session.messages.ids.length) return;
  const [last = ''] = answers(session);
  session.memory.set(READ, last);
}

/** The answers that were finished since the chat closed, counted up to `limit`. */
export function unreadCount(session: SessionState, limit: number): number {
  const read = session.memory.get(READ);
  let count = 0;
  if (read !== undefined) for (const id of answers(session)) if (id === read || ++count === limit) break;
  return count;
}
