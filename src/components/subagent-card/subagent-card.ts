import { property } from 'lit/decorators.js';
import type { Subagent } from '../../model/parts.js';
import type { PartRef } from '../../model/state.js';
import { PartElement } from '../base/part-element.js';

/**
 * One subagent: its title, status and task, with its result and its own live transcript on demand.
 * @tag agent-subagent-card
 * @csspart box - The frame.
 * @csspart header - The title and status.
 * @csspart description - The task, clamped to two lines.
 * @csspart actions - The row of buttons.
 * @csspart body - The result or the transcript.
 * @csspart tooltip - The whole task, or the result.
 * @csspart copy - The button that copies the subagent's id.
 * @cssprop --agent-card-background - The background of cards.
 * @cssprop --agent-card-border-color - Their border.
 * @cssprop --agent-card-radius - Their corners.
 * @cssstate empty - There is no subagent, so it is hidden.
 */
export class AgentSubagentCard extends PartElement {
  /** The subagent to show. Defaults to the session's with `subagent-id`, else its latest. */
  @property({ attribute: false }) subagent?: Subagent;
  /** Which of the session's subagents to show. */
  @property({ attribute: 'subagent-id' }) subagentId?: string;

  /** @internal */
  get child(): Subagent | undefined {
    return this.subagent ?? this.storedPart('subagent');
  }

  protected override defaultRef(): PartRef | undefined {
    const subagents = this.subagent ? undefined : this.sessionState?.subagents;
    return this.subagentId ? subagents?.get(this.subagentId) : subagents?.last;
  }

  protected override loadView() {
    return import('./subagent-card.view.js');
  }

  protected override content() {
    return this.child;
  }
}
