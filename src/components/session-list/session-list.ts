import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-session-list
 */
export class AgentSessionList extends LazyElement {
  protected override loadView() {
    return import('./session-list.view.js');
  }
}
