import { html } from 'lit';
import { AgentController, type AgentEvent } from '../src/index.js';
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
export const Queued = after(prompt('Also check the refunds.'), {
  type: 'message.update',
  messageId: 'prompt',
  queued: true,
});

/** On a synthetic backend that takes every command and does nothing. */
const withCommands = (...events: AgentEvent[]) => ({
  render: () => {
    const idle = async () => undefined;
    const controller = new AgentController({ send: idle, revert: idle, regenerate: idle, rate: idle });
    events.forEach(controller.dispatch);
    return html`<agent-provider
      avatars
      .controller=${controller}
      .renderFooter=${() => 'Checked against the order table.'}
      ><agent-message></agent-message
    ></agent-provider>`;
  },
});

/** Hover or focus it for its actions. */
export const EditablePrompt = withCommands(prompt('Why is the total wrong?'));
export const WithFeedbackAndFollowUps = withCommands(
  ...answer,
  { type: 'message.update', messageId: 'a', rating: 'good', suggestions: ['Fix it', 'Which orders were affected?'] },
  { type: 'run.end', status: 'completed' },
);
export const Stopped = after(...answer, { type: 'run.end', status: 'cancelled' });
export const Failed = after(...answer, {
  type: 'run.end',
  status: 'failed',
  error: { message: 'The connection to the model was cut.' },
});
