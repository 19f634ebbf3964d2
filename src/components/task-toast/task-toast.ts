import { LazyElement } from '../base/lazy-element.js';

/**
 * @tag agent-task-toast
 */
export class AgentTaskToast extends LazyElement {
  protected override loadView() {
    return import('./task-toast.view.js');
  }
}
