import { LazyElement } from '../base/lazy-element.js';

/**
 * Says when a background task has completed or failed: by a toast, and on the desktop if the user has asked for that.
 * It floats at the window's top corner, and needs no task panel on the page.
 * @tag agent-task-toast
 * @fires agent-show - Asks to show the task. Cancelable.
 * @csspart item - One toast.
 * @cssprop --agent-task-toast-width - The width of a toast. Defaults to 320px.
 */
export class AgentTaskToast extends LazyElement {
  protected override loadView() {
    return import('./task-toast.view.js');
  }
}
