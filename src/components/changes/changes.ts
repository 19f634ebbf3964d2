import { property } from 'lit/decorators.js';
import type { FileChange } from '../../model/workspace.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * Every file that a session changed, with its status, counts and diff. It fills the height that it is given.
 * @tag agent-changes
 * @csspart summary - The totals.
 * @csspart header - The row that opens and closes a file.
 * @csspart body - A file's diff.
 * @csspart note - A warning that the list may be incomplete.
 * @csspart empty - What shows while nothing has changed.
 * @cssprop --agent-pane-gutter - The space between the edge and the content.
 * @cssprop --agent-pane-toolbar-height - The height of the bar at the top.
 */
export class AgentChanges extends LazyElement {
  /** The changes to show. Defaults to the session's. */
  @property({ attribute: false }) changes?: readonly FileChange[];

  protected override loadView() {
    return import('./changes.view.js');
  }
}
