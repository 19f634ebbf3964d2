import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-task-panel
 */
export class AgentTaskPanel extends LazyElement {
  protected override loadView() {
    return import('./task-panel.view.js');
  }
}
