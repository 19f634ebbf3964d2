import { property } from 'lit/decorators.js';
import type { MessageState } from '../../model/state.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * The steps of a run on a rail, with a branch for each subagent. It hides itself if the run used neither tool nor subagent.
 * @tag agent-execution-graph
 * @fires {ShowEvent} agent-show - The reader asked for the prompt or the reply.
 * @csspart header - The line with the counts, which opens the rail.
 * @csspart body - The rail.
 * @csspart step - One step.
 * @cssstate empty - The run has no steps, so it is hidden.
 * @cssprop --agent-execution-graph-rail-color - The line that joins the steps.
 */
export class AgentExecutionGraph extends LazyElement {
  /** @internal The prompt that started the run. Defaults to that of the session's last. */
  @property({ attribute: false }) message?: MessageState;

  protected override loadView() {
    return import('./execution-graph.view.js');
  }
}
