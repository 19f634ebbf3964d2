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
 * @csspart note - The warning that notifications are blocked.
 * @csspart empty - What shows while there are no tasks.
 * @cssprop --agent-pane-gutter - The space between the edge and the content.
 * @cssprop --agent-pane-toolbar-height - The height of the bar at the top.
 * @cssprop --agent-pane-selected-background - The background of what is selected.
 */
export class AgentTaskPanel extends LazyElement {
  /** Tasks to show. Defaults to the session's. */
  @property({ attribute: false }) tasks?: readonly Task[];

  protected override loadView() {
    return import('./task-panel.view.js');
  }
}
