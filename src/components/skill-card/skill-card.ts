import { property } from 'lit/decorators.js';
import type { ToolCall } from '../../model/parts.js';
import type { PartRef } from '../../model/state.js';
import { PartElement } from '../base/part-element.js';

/**
 * One call of a tool or skill: a quiet line until it is opened, and the same element from start to end.
 * @tag agent-skill-card
 * @csspart header - The row that opens and closes it.
 * @csspart progress - The progress bar.
 * @csspart body - The input and the result.
 */
export class AgentSkillCard extends PartElement {
  /** The call to show. Defaults to the session's call with `call-id`, else its latest. */
  @property({ attribute: false }) tool?: ToolCall;
  /** Which of the session's calls to show. */
  @property({ attribute: 'call-id' }) callId?: string;

  /** @internal */
  get call(): ToolCall | undefined {
    return this.tool ?? this.storedPart('tool');
  }

  protected override defaultRef(): PartRef | undefined {
    const tools = this.tool ? undefined : this.sessionState?.tools;
    if (this.callId) return tools?.get(this.callId);
    return tools?.get(tools.ids.findLast((id) => !tools.get(id)!.message.parts.get(tools.get(id)!.partId)?.hidden));
  }

  protected override loadView() {
    return import('./skill-card.view.js');
  }

  protected override plainText() {
    const { name, status, input, output, error } = this.call ?? {};
    return [name, status, input, output, error]
      .filter(Boolean)
      .map((value) => (typeof value === 'string' ? value : JSON.stringify(value)))
      .join('\n');
  }
}
