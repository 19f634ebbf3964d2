import type { Todo } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { objects, required } from '../shared/read.js';
import type { Translator } from './translator.js';

/** The server's todos have no ids. Their text serves, so that an insertion does not relabel the rest. */
function toTodos(todos: unknown): Todo[] {
  const repeats = new Map<string, number>();
  return objects(todos).map((todo) => {
    const content = required(todo, 'content');
    const repeat = repeats.get(content) ?? 0;
    repeats.set(content, repeat + 1);
    const status = (['in_progress', 'completed', 'cancelled'] as const).find((known) => known === todo.status);
    return { id: `${repeat}:${content}`, content, status: status ?? 'pending' };
  });
}

/** The card goes where the last run that had a plan first wrote it. */
export function updateTodos(translator: Translator, session: SessionState, todos: unknown): void {
  let place: { messageId: string; partId: string } | undefined;
  const { messages } = session;
  for (let index = messages.ids.length - 1; index >= 0; index--) {
    const { info, parts } = messages.get(messages.ids[index])!;
    const { id, role } = info.get();
    if (place && role === 'user') break;
    const call = parts.values().find((part) => part.type === 'tool' && part.name === 'todowrite');
    if (call) place = { messageId: id, partId: call.id };
  }
  translator.emit(session, { type: 'todos.update', todos: toTodos(todos), ...place });
}
