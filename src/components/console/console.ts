import { ConnectedElement } from '../base/connected-element.js';

/**
 * @tag agent-console
 */
export class AgentConsole extends ConnectedElement {
  protected override loadView() {
    return import('./console.view.js');
  }
}
