import { isObject, type JsonObject } from './json.js';
import type { Todo, TodoStatus } from './records.js';

// What a `todo` tool leaves in a history. The server's list and the NetaClaw adapter must read it alike.

export const TODO_STATUSES = ['pending', 'in_progress', 'completed', 'cancelled'] as const;

export const isTodoStatus = (value: unknown): value is TodoStatus => TODO_STATUSES.includes(value as TodoStatus);

/** Models write `1` and `"1"` for the same item. */
export const readTodoId = (value: unknown): string | undefined =>
  (typeof value === 'string' && value) || (Number.isFinite(value) ? String(value) : undefined);

/** An object, which may have been stored as JSON text. */
export function readRecord(value: unknown): JsonObject | undefined {
  if (typeof value !== 'string') return isObject(value) ? value : undefined;
  try {
    const parsed: unknown = JSON.parse(value);
    return isObject(parsed) ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** A whole list with one item for each id, or `undefined` if any of it is invalid. */
export function readTodos(value: unknown): Todo[] | undefined {
  if (!Array.isArray(value)) return undefined;
  const todos = new Map<string, Todo>();
  for (const item of value as unknown[]) {
    if (!isObject(item)) return undefined;
    const { content, status } = item;
    const id = readTodoId(item.id);
    if (!id || typeof content !== 'string' || !isTodoStatus(status)) return undefined;
    todos.set(id, { id, content, status });
  }
  return [...todos.values()];
}

/** The tool that a stored message is the result of. */
export function toolNameOf(message: JsonObject): string | undefined {
  const name = message.role === 'tool' && (message.toolName ?? readRecord(message.metadata)?.toolName);
  return typeof name === 'string' ? name : undefined;
}

/** The list in a stored message, if that is a valid result of the tool. */
export const todosIn = (message: unknown, toolName: string): Todo[] | undefined =>
  isObject(message) && toolNameOf(message) === toolName ? readTodos(readRecord(message.content)?.todos) : undefined;
