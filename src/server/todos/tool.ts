import { TODO_STATUSES, readRecord } from '../../model/todo-results.js';
import { TodoError, type TodoChange } from './changes.js';
import type { TodoList } from './list.js';

/** The tool as a model sees it. `parameters` is JSON Schema. */
export const todoTool = {
  name: 'todo',
  description:
    'Keeps your plan for work of several steps, and shows it to the user. Call it without arguments to read the ' +
    'list. Order items by priority, keep one in_progress, and mark each completed as soon as it is.',
  parameters: {
    type: 'object' as const,
    properties: {
      todos: {
        type: 'array',
        description: 'The items to write. An empty array without merge clears the list.',
        items: {
          type: 'object',
          properties: {
            id: { type: 'string', description: 'Unique within the list.' },
            content: { type: 'string', description: 'What is to be done. Required for a new item.' },
            status: { type: 'string', enum: [...TODO_STATUSES], description: 'A new item starts as pending.' },
          },
          required: ['id'],
        },
      },
      merge: {
        type: 'boolean',
        description: 'True changes the given fields by id and appends new ids. By default the list is replaced.',
      },
    },
  },
};

export interface TodoResult {
  /** JSON for the model and for history: `{ todos, summary }`, or `{ error }`. */
  readonly content: string;
  readonly isError: boolean;
}

function apply(list: TodoList, input: unknown): void {
  const call = readRecord((input ?? '') === '' ? {} : input);
  if (!call) throw new TodoError('The arguments must be a JSON object.');
  const merge = call.merge ?? false;
  if (typeof merge !== 'boolean') throw new TodoError('"merge" must be true or false.');
  if (call.todos === undefined || call.todos === null) return;
  list[merge ? 'merge' : 'replace'](call.todos as unknown as TodoChange[]);
}

/** Runs one call, whose arguments are an object or JSON text. Bad ones give an error result and change nothing. */
export function handleTodoCall(list: TodoList, input?: unknown): TodoResult {
  try {
    apply(list, input);
  } catch (error) {
    if (!(error instanceof TodoError)) throw error;
    return { content: JSON.stringify({ error: error.message }), isError: true };
  }
  return { content: JSON.stringify({ todos: list.read(), summary: list.summary() }), isError: false };
}
