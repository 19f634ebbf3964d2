import { html } from 'lit';
import type { AgentEvent } from '../src/index.js';
import { controllerAfter, conversation, prompt } from './support/scenes.js';

export default { title: 'Elements/Console', component: 'agent-console' };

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

function onTab(tab: string, ...events: AgentEvent[]) {
  return {
    render() {
      const controller = controllerAfter(...events);
      controller.state.preferences.set('console:tab', tab);
      return html`<agent-console .controller=${controller}></agent-console>`;
    },
  };
}

/** The scripted demo agent. Type anything, and press Ctrl+K or ⌘K. */
export const Demo = { render: () => html`<agent-console protocol="demo"></agent-console>` };
export const Empty = onTab('conversation');
export const Working = onTab('conversation', ...work);
export const Trace = onTab('trace', ...work);
export const Files = onTab('files', ...work);
export const WaitingOnAnotherTab = onTab('tasks', ...work, { type: 'approval.request', id: 'r', title: 'Deploy' });
export const Offline = onTab('conversation', conversation(2), { type: 'connection', status: 'offline' });

/** It folds by its own width, whatever the window's. */
export const Narrow = {
  render: () =>
    html`<agent-console .style=${'max-inline-size:360px'} .controller=${controllerAfter(...work)}></agent-console>`,
};

export const WithHostContent = {
  render: () =>
    html`<agent-console
      .controller=${controllerAfter(conversation(4))}
      .commands=${[{ id: 'ticket', label: 'File a ticket' }]}
    >
      <small slot="header-end">Staging</small>
      <p slot="detail">Order 1001 is a synthetic record of the host’s own.</p>
    </agent-console>`,
};
