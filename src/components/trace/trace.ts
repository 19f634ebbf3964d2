import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-trace
 */
export class AgentTrace extends LazyElement {
  protected override loadView() {
    return import('./trace.view.js');
  }
}
