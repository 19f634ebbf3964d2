import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Circle, CircleCheck, CircleDot, CircleMinus, ListTodo } from 'lucide';
import { todoStrings } from '../../i18n/en/todo.js';
import type { Todo } from '../../model/records.js';
import { icon } from '../../theme/icon.js';
import { progressStyles } from '../../theme/progress.styles.js';
import { rowStyles } from '../../theme/row.styles.js';
import { disclosure } from '../base/disclosure.js';
import { prefersStill } from '../base/rolling.js';
import { View } from '../base/view.js';
import type { AgentTodoCard } from './todo-card.js';
import { styles } from './todo-card.styles.js';

const FOLDED_KEY = 'todos-folded';
const MOTION_MS = 200;

const looks = {
  pending: ['todoPending', Circle],
  in_progress: ['todoInProgress', CircleDot],
  completed: ['todoCompleted', CircleCheck],
  cancelled: ['todoCancelled', CircleMinus],
} as const;

interface Row {
  readonly key: string;
  readonly todo: Todo;
  readonly motion?: 'entering' | 'leaving';
}

export default class TodoCardView extends View<AgentTodoCard> {
  static override styles = [rowStyles, progressStyles, styles];

  #todos?: readonly Todo[];
  #rows: Row[] = [];
  #folded = false;

  /** The rows for a new list. A task that was removed stays for a moment, to animate out. */
  #arrange(todos: readonly Todo[]): void {
    const before = this.#rows;
    const animates = before.length > 0 && !prefersStill();
    const known = new Set(before.map(({ key }) => key));
    const keys = new Set<string>();
    this.#todos = todos;
    this.#rows = todos.map((todo, index) => {
      const key = keys.has(`id:${todo.id}`) ? `at:${index}` : `id:${todo.id}`;
      keys.add(key);
      return { key, todo, motion: animates && !known.has(key) ? 'entering' : undefined };
    });
    if (!animates) return;
    before.forEach((row, index) => keys.has(row.key) || this.#rows.splice(index, 0, { ...row, motion: 'leaving' }));
    const arranged = this.#rows;
    if (!arranged.some(({ motion }) => motion)) return;
    setTimeout(() => {
      if (this.#rows !== arranged) return;
      this.#rows = arranged.filter(({ motion }) => motion !== 'leaving').map(({ key, todo }) => ({ key, todo }));
      this.host.requestUpdate();
    }, MOTION_MS);
  }

  #item({ todo, motion }: Row) {
    const status = Object.hasOwn(looks, todo.status) ? todo.status : 'pending';
    const [label, shape] = looks[status];
    return html`<li part="item" class="${status} ${motion ?? ''}" aria-hidden=${motion === 'leaving' || nothing}>
      <div>
        ${icon(shape)}<span class="content" dir="auto">${todo.content}</span>
        <span class="visually-hidden">${this.host.localize(todoStrings)[label]}</span>
      </div>
    </li>`;
  }

  render() {
    const { host } = this;
    const todos = host.items;
    if (todos !== this.#todos) this.#arrange(todos);
    host.setState('empty', !todos.length);
    if (!todos.length) return nothing;

    const strings = host.localize(todoStrings);
    const memory = host.todos ? undefined : host.sessionState?.memory;
    const open = !(memory ? memory.get(FOLDED_KEY) : this.#folded);
    const toggle = (opened: boolean): void => {
      memory?.set(FOLDED_KEY, !opened);
      this.#folded = !opened;
      host.requestUpdate();
    };
    const done = todos.filter(({ status }) => status === 'completed').length;
    const current = open ? undefined : todos.find(({ status }) => status === 'in_progress');
    const header = html`${icon(ListTodo)}
      <slot name="heading" class="name">${strings.plan}</slot>
      <span class="truncate">${current?.content}</span>
      <span class="meta" aria-hidden="true">${done}/${todos.length}</span>
      <span class="visually-hidden">${strings.planProgress(done, todos.length)}</span>
      <progress part="progress" aria-hidden="true" max=${todos.length} .value=${done}></progress>`;
    return html`<div part="box">
      ${disclosure(open, toggle, header)}
      ${
        open
          ? html`<ol>
              ${repeat(
                this.#rows,
                ({ key }) => key,
                (row) => this.#item(row),
              )}
            </ol>`
          : nothing
      }
    </div>`;
  }
}
