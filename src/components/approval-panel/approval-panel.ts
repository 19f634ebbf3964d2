import { property } from 'lit/decorators.js';
import { requestsOf } from '../../model/reducers/requests.js';
import type { Approval } from '../../model/requests.js';
import type { PendingApproval } from '../../model/state.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * Asks the user to allow or deny what the agent wants to do. While a request is open it takes the composer's place.
 * Focus lands on the panel and not on a button, so a stray key decides nothing: Tab reaches the buttons.
 * @tag agent-approval-panel
 * @fires {ApprovalAnswerEvent} agent-approval-answer - The user decided. `detail` has `id`, `decision` and `reason`.
 * @fires {StopEvent} agent-stop - The user wants to stop the run.
 * @csspart box - The frame.
 * @csspart header - The amber strip.
 * @csspart body - What is requested. It scrolls.
 * @csspart command - The command.
 * @csspart actions - The buttons.
 * @cssstate empty - No request is open, so it is hidden.
 */
export class AgentApprovalPanel extends LazyElement {
  /** The open requests. Defaults to those of the session and its subagents. */
  @property({ attribute: false }) approvals?: readonly Approval[];

  /** @internal */
  readonly answered = new Set<string>();

  /** Lets the requests in `approvals` be answered again. Call it when your reply has failed. */
  unlock(): void {
    this.answered.clear();
    this.requestUpdate();
  }

  /** @internal */
  get queue(): readonly (Pick<PendingApproval, 'request'> & Partial<PendingApproval>)[] {
    const { agent, sessionState } = this;
    if (this.approvals) return this.approvals.map((request) => ({ request }));
    return agent && sessionState
      ? requestsOf(agent.state, sessionState).filter((pending) => pending.kind === 'approval')
      : [];
  }

  protected override loadView() {
    return import('./approval-panel.view.js');
  }

  protected override content() {
    return this.queue.map(({ request }) => request);
  }
}
