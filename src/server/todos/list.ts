import type { Todo, TodoStatus } from '../../model/records.js';
import { todosIn } from '../../model/todo-results.js';
import { TodoError, checkLength, readChanges, type TodoChange } from './changes.js';

export type TodoSummary = Record<TodoStatus | 'total', number>;

/** One session's plan, in order of priority. A write is applied whole, or throws a `TodoError`. */
export class TodoList {
  #items: readonly Todo[] = [];

  /** The list as the newest valid result of the tool left it. `messages` are oldest first. */
  static fromHistory(messages: readonly unknown[], toolName = 'todo'): TodoList {
    const list = new TodoList();
    const newest = messages.findLast((message) => todosIn(message, toolName));
    list.#items = todosIn(newest, toolName) ?? [];
    return list;
  }

  read(): Todo[] {
    return this.#items.map((item) => ({ ...item }));
  }

  /** An empty array clears the list. */
  replace(items: readonly TodoChange[]): Todo[] {
    return this.#write([], items);
  }

  /** Sets only the given fields of known ids, and appends new ids. */
  merge(items: readonly TodoChange[]): Todo[] {
    return this.#write(this.#items, items);
  }

  summary(): TodoSummary {
    const summary = { total: this.#items.length, pending: 0, in_progress: 0, completed: 0, cancelled: 0 };
    for (const { status } of this.#items) summary[status]++;
    return summary;
  }

  /** What to tell the model after compaction. Finished items are left out, so that it does not do them again. */
  openItemsText(): string | undefined {
    const open = this.#items.filter(({ status }) => status === 'pending' || status === 'in_progress');
    if (!open.length) return undefined;
    // As JSON, so that an item with a line break cannot pass for two.
    return ['These items of your todo list are still open:', ...open.map((item) => JSON.stringify(item))].join('\n');
  }

  #write(base: readonly Todo[], items: unknown): Todo[] {
    const next = new Map(base.map((item) => [item.id, item]));
    readChanges(items).forEach(({ id, ...change }, index) => {
      const known = next.get(id);
      const content = change.content ?? known?.content;
      if (content === undefined) throw new TodoError(`todos[${index}].content is required for a new item.`);
      next.set(id, { id, content, status: change.status ?? known?.status ?? 'pending' });
    });
    checkLength(next.size);
    this.#items = [...next.values()];
    return this.read();
  }
}
