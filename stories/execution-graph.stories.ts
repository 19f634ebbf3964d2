import { refactoring, underway } from './support/runs.js';
import { after, scene } from './support/scenes.js';

export default { title: 'Navigation/Execution graph', component: 'agent-execution-graph' };

export const Open = scene(
  {
    setup({ controller }) {
      controller.state.current.get().memory.set('graph:ask', 20);
    },
  },
  { events: refactoring() },
);
export const Folded = after(...refactoring());
export const Running = after(...underway());
