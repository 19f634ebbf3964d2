import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-changes
 */
export class AgentChanges extends LazyElement {
  protected override loadView() {
    return import('./changes.view.js');
  }
}
