import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-thinking-level-selector
 */
export class AgentThinkingLevelSelector extends LazyElement {
  protected override loadView() {
    return import('./thinking-level-selector.view.js');
  }
}
