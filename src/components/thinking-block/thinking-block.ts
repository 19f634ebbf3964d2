import { property } from 'lit/decorators.js';
import { durationOf } from '../../model/selectors/stats.js';
import type { PartRef } from '../../model/state.js';
import { PartElement } from '../base/part-element.js';

/**
 * A model's reasoning. It is open while it streams, and folds when the answer starts. The reader's own toggle wins.
 * @tag agent-thinking-block
 * @csspart box - The dashed frame.
 * @csspart header - The row that opens and closes it.
 * @csspart body - The reasoning.
 * @cssstate streaming - The model is still thinking.
 * @cssstate empty - There is no thought, so it is hidden.
 * @cssprop --agent-card-background - The background of cards.
 * @cssprop --agent-card-border-color - Their border.
 * @cssprop --agent-card-radius - Their corners.
 */
export class AgentThinkingBlock extends PartElement {
  /** The reasoning, as markdown. Defaults to the session's latest. */
  @property() text?: string;
  /** More is coming. */
  @property({ type: Boolean }) streaming?: boolean;
  /** The provider has hidden the reasoning, so a fixed sentence shows. */
  @property({ type: Boolean }) redacted?: boolean;
  /** How long it took, in milliseconds. */
  @property({ type: Number }) duration?: number;
  /** `collapsed` keeps it folded from the start. Defaults to the provider's `thinking`. */
  @property() mode?: 'auto' | 'collapsed';

  /** @internal */
  get thought() {
    const part = this.storedPart('reasoning');
    return {
      text: this.text ?? part?.text ?? '',
      streaming: this.streaming ?? part?.streaming ?? false,
      redacted: this.redacted ?? part?.redacted ?? false,
      duration: this.duration ?? (part && durationOf(part)),
    };
  }

  protected override defaultRef(): PartRef | undefined {
    return this.text === undefined && !this.redacted ? this.sessionState?.lastReasoning.get() : undefined;
  }

  protected override loadView() {
    return import('./thinking-block.view.js');
  }

  protected override content() {
    return !this.thought.redacted && this.thought.text;
  }
}
