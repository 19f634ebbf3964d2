import { property } from 'lit/decorators.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * Picks how hard the model thinks, among the levels that it has.
 * @tag agent-thinking-level-selector
 * @fires {ChooseEvent} agent-choose - The user picks `detail.thinkingLevel`.
 * @csspart button - The button.
 * @csspart menu - The popup.
 * @csspart option - One level.
 * @csspart options - The list of choices.
 * @cssstate empty - The model has no levels, so it is hidden.
 */
export class AgentThinkingLevelSelector extends LazyElement {
  /** The levels to offer. Defaults to those of the session's model. */
  @property({ attribute: false }) levels?: readonly string[];
  /** The level in force. Defaults to the session's. */
  @property() value?: string;
  /** Keeps it from opening. Defaults to whether the session has a run. */
  @property({ type: Boolean }) disabled?: boolean;

  protected override loadView() {
    return import('./thinking-level-selector.view.js');
  }
}
