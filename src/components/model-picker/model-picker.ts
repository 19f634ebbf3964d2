import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-model-picker
 */
export class AgentModelPicker extends LazyElement {
  protected override loadView() {
    return import('./model-picker.view.js');
  }
}
