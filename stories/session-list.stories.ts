import { html } from 'lit';
import { AgentController, type AgentAdapter, type AgentEvent } from '../src/index.js';

const HOUR = 3_600_000;
const titles = ['Fix the checkout total', 'Migrate the orders table', 'Deploy to staging', 'Audit the dependencies'];

/** Synthetic sessions, further and further back. */
const sessions = (length: number): AgentEvent[] =>
  Array.from({ length }, (_, index) => ({
    type: 'session.update',
    sessionId: `s${index}`,
    title: titles[index % titles.length],
    preview: 'Done. The tests pass.',
    model: 'acme/large',
    updatedAt: Date.now() - index ** 1.5 * 5 * HOUR,
  }));

const listing =
  (...events: AgentEvent[]): AgentAdapter['listSessions'] =>
  async ({ dispatch }) =>
    events.forEach(dispatch);

const scene = (listSessions: AgentAdapter['listSessions']) => ({
  render: () =>
    html`<agent-provider .controller=${new AgentController({ send: async () => undefined, listSessions })}>
      <agent-session-list style="width: 300px; height: 480px"></agent-session-list>
    </agent-provider>`,
});

export default { title: 'Elements/Session list', component: 'agent-session-list' };

export const Busy = scene(
  listing(
    ...sessions(14),
    { type: 'run.start', sessionId: 's0' },
    { type: 'session.update', sessionId: 's1', todoProgress: { completed: 2, total: 5 } },
    { type: 'approval.request', sessionId: 's2', id: 'deploy' },
  ),
);
export const FiveThousand = scene(listing(...sessions(5000)));
export const Empty = scene(listing());
export const Loading = scene(() => new Promise(() => undefined));
export const Failed = scene(() => Promise.reject(new Error('The server is down.')));
