import { property } from 'lit/decorators.js';
import type { SessionInfo } from '../../model/records.js';
import { LazyElement } from '../base/lazy-element.js';
import type SessionListView from './session-list.view.js';

/**
 * The user's sessions by recency, to start, search, open, rename and delete. It fills the height that it is given.
 * @tag agent-session-list
 * @fires agent-session-open - Asks to show the session `detail.id`, or with no id a new one. Cancelable.
 * @csspart header - The search field and the button for a new session.
 * @csspart body - The scrolling list.
 * @csspart heading - The name of a group, such as Today.
 * @csspart item - One session.
 * @csspart dialog - The confirmation of a deletion.
 * @csspart note - A failure to load, rename or delete.
 * @csspart empty - What shows while no session is listed.
 * @cssprop --agent-session-list-row-height - The height of a session's row.
 * @cssprop --agent-pane-gutter - The space between the edge and the content.
 * @cssprop --agent-pane-selected-background - The background of what is selected.
 */
export class AgentSessionList extends LazyElement {
  /** Sessions to list. Defaults to the backend's. */
  @property({ attribute: false }) sessions?: readonly (SessionInfo & { readonly id: string })[];

  /** Puts focus in the search field. */
  override focus(options?: FocusOptions): void {
    void this.view.then((view) => (view as SessionListView | undefined)?.focus(options));
  }

  protected override loadView() {
    return import('./session-list.view.js');
  }
}
