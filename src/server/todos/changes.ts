import { isObject } from '../../model/json.js';
import type { TodoStatus } from '../../model/records.js';
import { TODO_STATUSES, isTodoStatus, readTodoId } from '../../model/todo-results.js';

const MAX_TODOS = 500;
const MAX_CONTENT_LENGTH = 4000;

/** Some fields of one item. */
export interface TodoChange {
  readonly id: string | number;
  readonly content?: string;
  readonly status?: TodoStatus;
}

/** A write was refused, and the list is as it was. The message is meant for the model. */
export class TodoError extends Error {
  override name = 'TodoError';
}

export function checkLength(length: number): void {
  if (length > MAX_TODOS) throw new TodoError(`The list holds at most ${MAX_TODOS} items.`);
}

function readChange(item: unknown, index: number): TodoChange & { id: string } {
  const refusal = (reason: string): TodoError => new TodoError(`todos[${index}]${reason}.`);
  if (!isObject(item)) throw refusal(' must be an object');
  const id = readTodoId(item.id);
  // Models that must send every field send null for one that they leave alone.
  const content = item.content ?? undefined;
  const status = item.status ?? undefined;
  if (!id) throw refusal('.id is required');
  if (
    content !== undefined &&
    (typeof content !== 'string' || !content.trim() || content.length > MAX_CONTENT_LENGTH)
  ) {
    throw refusal(`.content must be text of 1 to ${MAX_CONTENT_LENGTH} characters`);
  }
  if (status !== undefined && !isTodoStatus(status))
    throw refusal(`.status must be one of ${TODO_STATUSES.join(', ')}`);
  return { id, content, status };
}

/** Checks what a model wrote. */
export function readChanges(items: unknown): (TodoChange & { id: string })[] {
  if (!Array.isArray(items)) throw new TodoError('"todos" must be an array.');
  checkLength(items.length);
  const ids = new Set<string>();
  return Array.from(items, (item, index) => {
    const change = readChange(item, index);
    if (ids.has(change.id)) throw new TodoError(`todos[${index}].id is used twice.`);
    ids.add(change.id);
    return change;
  });
}
