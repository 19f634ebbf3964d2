import { property } from 'lit/decorators.js';
import type { MessageState } from '../../model/state.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * The files of a session and its subagents, grouped by turn. It fills the height that it is given.
 * @tag agent-files
 * @csspart header - The bar with the number of files.
 * @csspart group - The files of one turn.
 * @csspart heading - A turn's number and prompt.
 * @csspart empty - What shows while there are no files.
 * @cssstate empty - It is `inline` and the run has no files, so it is hidden.
 * @cssprop --agent-files-card-width - The least width of a card. Defaults to 260px.
 * @cssprop --agent-pane-gutter - The space between the edge and the content.
 * @cssprop --agent-pane-toolbar-height - The height of the bar at the top.
 */
export class AgentFiles extends LazyElement {
  /** Shows only the cards of one run, by default the latest, and nothing if it has none. */
  @property({ type: Boolean, reflect: true }) inline = false;
  /** @internal The last message of that run. */
  @property({ attribute: false }) message?: MessageState;

  protected override loadView() {
    return import('./files.view.js');
  }
}
