import { scene } from './support/scenes.js';

export default {
  title: 'Tools and agents/Task toast',
  component: 'agent-task-toast',
  args: { events: [{ type: 'task.update', id: 'index', description: 'Index the repository' }] },
  parameters: {
    scene: { markup: '<agent-task-panel></agent-task-panel>\n<agent-task-toast></agent-task-toast>' },
    // It floats over the window, so each story needs a window of its own.
    docs: { story: { inline: false, height: '280px' } },
  },
};

export const Completed = scene({
  async setup({ element, controller }) {
    await element.parentElement.updateComplete;
    await element.updateComplete;
    controller.dispatch({ type: 'task.update', id: 'index', status: 'completed' });
  },
});
export const Failed = scene({
  async setup({ element, controller }) {
    await element.parentElement.updateComplete;
    await element.updateComplete;
    controller.dispatch({ type: 'task.update', id: 'index', status: 'failed' });
  },
});
