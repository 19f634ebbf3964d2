import { ConnectedElement } from '../base/connected-element.js';

/**
 * @tag agent-launcher
 */
export class AgentLauncher extends ConnectedElement {
  protected override loadView() {
    return import('./launcher.view.js');
  }
}
