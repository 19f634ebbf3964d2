import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { AgentTaskToast } from '../src/components/task-toast/task-toast.js';
import { controllerAfter } from './support/scenes.js';

const ending = (status: 'completed' | 'failed') => ({
  render() {
    const controller = controllerAfter({ type: 'task.update', id: 'index', description: 'Index the repository' });
    const end = (toast?: Element) =>
      void (toast as AgentTaskToast | undefined)?.updateComplete.then(() =>
        controller.dispatch({ type: 'task.update', id: 'index', status }),
      );
    return html`<agent-provider .controller=${controller}>
      <agent-task-panel></agent-task-panel>
      <agent-task-toast ${ref((toast) => queueMicrotask(() => end(toast)))}></agent-task-toast>
    </agent-provider>`;
  },
});

export default { title: 'Elements/Task toast', component: 'agent-task-toast' };

export const Completed = ending('completed');
export const Failed = ending('failed');
