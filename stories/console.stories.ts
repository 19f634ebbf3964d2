import type { AgentEvent } from '../src/index.js';
import { after, conversation, prompt, scene } from './support/scenes.js';

export default { title: 'Layouts/Console', component: 'agent-console', parameters: { width: '100%' } };

const work: AgentEvent[] = [
  prompt('Deploy the shop'),
  { type: 'run.start' },
  {
    type: 'tool.update',
    messageId: 'a',
    partId: 'write',
    name: 'write',
    status: 'completed',
    input: { path: 'notes/release.md', content: '# Release 4.2\n\nTotals now count every item.\n' },
  },
  { type: 'task.update', id: 'build', status: 'running', description: 'Build the images' },
  { type: 'usage.update', total: { input: 5200, output: 410, cost: 0.0218 } },
];

/** The scripted demo agent. Type anything, and press Ctrl+K or ⌘K. */
export const Demo = scene({ markup: '<agent-console protocol="demo"></agent-console>' });
export const Empty = after();
export const Working = after(...work);
export const Trace = scene(
  {
    setup({ controller }) {
      controller.state.preferences.set('console:tab', 'trace');
    },
  },
  { events: work },
);
export const Files = scene(
  {
    setup({ controller }) {
      controller.state.preferences.set('console:tab', 'files');
    },
  },
  { events: work },
);
export const WaitingOnAnotherTab = scene(
  {
    setup({ controller }) {
      controller.state.preferences.set('console:tab', 'tasks');
    },
  },
  { events: [...work, { type: 'approval.request', id: 'r', title: 'Deploy' }] },
);
export const Offline = after(conversation(2), { type: 'connection', status: 'offline' });

/** It folds by its own width, whatever the window's. */
export const Narrow = scene({ markup: '<agent-console style="max-width: 360px"></agent-console>' }, { events: work });

export const WithHostContent = scene(
  {
    markup: `<agent-console>
  <small slot="header-end">Staging</small>
  <p slot="detail">Order 1001 is a synthetic record of the host’s own.</p>
</agent-console>`,
  },
  { commands: [{ id: 'ticket', label: 'File a ticket' }], events: [conversation(4)] },
);
