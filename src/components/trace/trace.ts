import { LazyElement } from '../base/lazy-element.js';
import { PaneLink } from '../base/pane-link.js';

/**
 * A run as a waterfall of turns, model calls, tools and subagents. Give it a height, or it takes 480 px.
 * @tag agent-trace
 * @fires {ShowEvent} agent-show - The reader asked to see a span in the conversation.
 * @csspart header - The picker of runs and the export buttons.
 * @csspart body - The scrolling list of spans.
 * @csspart span - One row.
 * @csspart bar - A span's bar.
 * @csspart details - The input and output of the selected span.
 */
export class AgentTrace extends LazyElement {
  constructor() {
    super();
    new PaneLink(this, ({ kind }) => kind === 'trace');
  }

  protected override loadView() {
    return import('./trace.view.js');
  }
}
