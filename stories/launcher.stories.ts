import { html } from 'lit';
import type { AgentEvent } from '../src/index.js';
import { controllerAfter, conversation, prompt } from './support/scenes.js';

// It floats over the window, so each story needs a window of its own.
export default {
  title: 'Elements/Launcher',
  component: 'agent-launcher',
  parameters: { docs: { story: { inline: false, height: '560px' } } },
};

const asking: AgentEvent[] = [
  prompt('Deploy the shop'),
  { type: 'run.start' },
  { type: 'approval.request', id: 'r', title: 'Deploy to production' },
];

/** The scripted demo agent, which loads when you press the button. */
export const Demo = { render: () => html`<agent-launcher id="demo" protocol="demo"></agent-launcher>` };
export const Open = {
  render: () => html`<agent-launcher id="open" open .controller=${controllerAfter(conversation(4))}></agent-launcher>`,
};
export const NeedsYou = {
  render: () => html`<agent-launcher id="asking" .controller=${controllerAfter(...asking)}></agent-launcher>`,
};
export const Unread = {
  render() {
    const controller = controllerAfter(conversation(6));
    controller.state.current.get().memory.set('launcher:read', 'm1');
    return html`<agent-launcher id="unread" .controller=${controller}></agent-launcher>`;
  },
};
