import { property } from 'lit/decorators.js';
import type { Task } from '../../model/workspace.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * A session's background tasks and subagents, running and finished, with their details and what they have spent.
 * @tag agent-task-panel
 * @fires agent-show - Asks to show the tool card or the message that started a task. Cancelable.
 * @csspart toolbar - The totals, and the switch for desktop notifications.
 * @csspart heading - The name and count of a group.
 * @csspart item - One task.
 * @csspart header - The row that opens a task.
 * @csspart body - A task's details.
 */
export class AgentTaskPanel extends LazyElement {
  /** Tasks to show. Defaults to the session's. */
  @property({ attribute: false }) tasks?: readonly Task[];

  protected override loadView() {
    return import('./task-panel.view.js');
  }
}
