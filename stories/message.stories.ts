import type { AgentEvent } from '../src/index.js';
import { after, prompt, scene } from './support/scenes.js';

export default { title: 'Conversation/Message', component: 'agent-message' };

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

export const Answer = after(
  ...answer,
  { type: 'usage.update', usage: { input: 1200, output: 80 } },
  { type: 'run.end', status: 'completed' },
);
export const Prompt = after(prompt('Put <tenant> in Map<K,V>\nand keep **this** as typed.'));
export const Streaming = after(...answer);
export const Queued = after(prompt('Also check the refunds.'), {
  type: 'message.update',
  messageId: 'prompt',
  queued: true,
});

/** On a synthetic backend that takes every command and does nothing. */
const withCommands = (...events: AgentEvent[]) =>
  scene(
    {
      adapter: { async send() {}, async revert() {}, async regenerate() {}, async rate() {} },
      provider: { avatars: true, renderFooter: () => 'Checked against the order table.' },
    },
    { events },
  );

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
