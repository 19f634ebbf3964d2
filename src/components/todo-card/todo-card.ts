import { property } from 'lit/decorators.js';
import type { Todo } from '../../model/records.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * The agent's current plan, updated in place. An empty list hides it.
 * @tag agent-todo-card
 * @slot heading - Replaces the title.
 * @csspart box - The frame.
 * @csspart header - The row that folds the list.
 * @csspart progress - The progress bar.
 * @csspart item - One task.
 * @cssprop --agent-card-background - The background of cards.
 * @cssprop --agent-card-border-color - Their border.
 * @cssprop --agent-card-radius - Their corners.
 * @cssstate empty - There is no plan, so it is hidden.
 */
export class AgentTodoCard extends LazyElement {
  /** Tasks to show. Defaults to the session's. */
  @property({ attribute: false }) todos?: readonly Todo[];

  /** @internal */
  get items(): readonly Todo[] {
    return this.todos ?? this.sessionState?.todos.get() ?? [];
  }

  protected override loadView() {
    return import('./todo-card.view.js');
  }

  protected override content() {
    return this.items;
  }
}
