import { property } from 'lit/decorators.js';
import type { ModelInfo } from '../../model/workspace.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * Picks the model for a session's prompts. A long list can be searched.
 * @tag agent-model-picker
 * @fires {ChooseEvent} agent-choose - The user picks `detail.model`.
 * @csspart button - The button.
 * @csspart menu - The popup.
 * @csspart option - One model.
 * @csspart options - The list of choices.
 * @cssstate empty - There are no models, so it is hidden.
 */
export class AgentModelPicker extends LazyElement {
  /** The models to offer. Defaults to the backend's. */
  @property({ attribute: false }) models?: readonly ModelInfo[];
  /** The id of the model in force. Defaults to the session's. */
  @property() value?: string;
  /** Keeps it from opening. */
  @property({ type: Boolean }) disabled?: boolean;

  protected override loadView() {
    return import('./model-picker.view.js');
  }
}
