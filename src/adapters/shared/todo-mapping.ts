import type { Dispatch } from '../../model/events.js';
import type { Json } from '../../model/json.js';
import type { Todo } from '../../model/records.js';
import { tolerate } from './frames.js';

/** A place where a backend may keep its plan: shared state, a data part or activity, or a tool call's input. */
export interface TodoSource {
  readonly kind: 'state' | 'data' | 'tool';
  readonly name?: string;
  readonly value: Json;
}

/** Gives the whole list, or nothing if the source is not about todos. */
export type TodoMapping = (source: TodoSource) => readonly (Partial<Todo> & { content: string })[] | undefined;

/** Shows the todos in a source, and says whether it held any, so that it need not be drawn as well. */
export function showTodos(dispatch: Dispatch, mapping: TodoMapping | undefined, source: TodoSource): boolean {
  const todos = tolerate(dispatch, source, () =>
    mapping?.(source)?.map(({ id, content, status = 'pending' }, index) => ({ id: `${id ?? index}`, content, status })),
  );
  if (todos) dispatch({ type: 'todos.update', todos });
  return !!todos;
}
