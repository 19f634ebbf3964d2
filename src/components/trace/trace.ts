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
 * @csspart empty - What shows while there is no run.
 * @cssprop --agent-trace-row-height - The height of a span's row.
 * @cssprop --agent-trace-model-color - The bars of model calls.
 * @cssprop --agent-trace-tool-color - The bars of tools and subagents.
 * @cssprop --agent-pane-gutter - The space between the edge and the content.
 * @cssprop --agent-pane-toolbar-height - The height of the bar at the top.
 * @cssprop --agent-pane-selected-background - The background of what is selected.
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
