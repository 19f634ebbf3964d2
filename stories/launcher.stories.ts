import type { AgentEvent } from '../src/index.js';
import { after, conversation, prompt, scene } from './support/scenes.js';

// It floats over the window, so each story needs a window of its own.
export default {
  title: 'Layouts/Launcher',
  component: 'agent-launcher',
  parameters: { docs: { story: { inline: false, height: '560px' } } },
};

const asking: AgentEvent[] = [
  prompt('Deploy the shop'),
  { type: 'run.start' },
  { type: 'approval.request', id: 'r', title: 'Deploy to production' },
];

/** The scripted demo agent, which loads when you press the button. */
export const Demo = scene({ markup: '<agent-launcher id="demo" protocol="demo"></agent-launcher>' });
export const Open = scene(
  { markup: '<agent-launcher id="open"></agent-launcher>' },
  { open: true, events: [conversation(4)] },
);
export const NeedsYou = after(...asking);
export const Unread = scene(
  {
    setup({ controller }) {
      controller.state.current.get().memory.set('launcher:read', 'm1');
    },
  },
  { events: [conversation(6)] },
);
