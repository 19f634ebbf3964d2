import { html } from 'lit';
import type { AgentEvent } from '../src/index.js';
import { controllerAfter, prompt } from './support/scenes.js';

export default { title: 'Elements/Message', component: 'agent-message' };

const after = (...events: AgentEvent[]) => ({
  render: () =>
    html`<agent-provider .controller=${controllerAfter(...events)}><agent-message></agent-message></agent-provider>`,
});
const answer: AgentEvent[] = [
  { type: 'run.start' },
  { type: 'reasoning.set', messageId: 'a', partId: 'why', text: 'The file will tell.' },
  {
    type: 'tool.update',
    messageId: 'a',
    partId: 'call',
    name: 'read',
    input: { path: 'total.ts' },
    status: 'completed',
  },
  { type: 'text.set', messageId: 'a', partId: 'text', text: 'The sum ignores `quantity`.' },
];

export const Prompt = after(prompt('Put <tenant> in Map<K,V>\nand keep **this** as typed.'));
export const Streaming = after(...answer);
export const Answer = after(
  ...answer,
  { type: 'usage.update', usage: { input: 1200, output: 80 } },
  { type: 'run.end', status: 'completed' },
);
export const Stopped = after(...answer, { type: 'run.end', status: 'cancelled' });
export const Failed = after(...answer, {
  type: 'run.end',
  status: 'failed',
  error: { message: 'The connection to the model was cut.' },
});
