import type { AgentEvent } from '../src/index.js';
import { after, conversation, prompt, scene } from './support/scenes.js';

export default { title: 'Layouts/Chat', component: 'agent-chat' };

const running: AgentEvent[] = [prompt('Deploy the shop'), { type: 'run.start' }];

/** The scripted demo agent. Type anything. */
export const Demo = scene({ markup: '<agent-chat protocol="demo"></agent-chat>' });
export const Conversation = after(conversation(6));
export const Welcome = { args: { prompts: ['Where is order 1041?', 'List the open refunds'], events: [] } };
export const Waiting = after(...running);
export const Streaming = after(...running, {
  type: 'text.delta',
  messageId: 'a',
  partId: 'text',
  delta: 'I will build it first, and then',
});
export const AskingForApproval = after(
  ...running,
  { type: 'tool.update', messageId: 'a', partId: 'call', name: 'bash', input: { command: 'npm run deploy' } },
  { type: 'approval.request', id: 'r', callId: 'call', title: 'Deploy to production', command: 'npm run deploy' },
);
export const Failed = after(...running, {
  type: 'run.end',
  status: 'failed',
  error: { message: 'The provider is unavailable (503).' },
});
export const Offline = after(conversation(2), { type: 'connection', status: 'offline' });
