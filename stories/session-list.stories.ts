import type { AgentEvent } from '../src/index.js';
import { after, scene } from './support/scenes.js';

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

export default {
  title: 'Navigation/Session list',
  component: 'agent-session-list',
  parameters: {
    scene: {
      markup: '<agent-session-list style="width: 300px; height: 480px"></agent-session-list>',
      adapter: { async send() {}, async listSessions() {} },
    },
  },
};

export const Busy = after(
  ...sessions(14),
  { type: 'run.start', sessionId: 's0' },
  { type: 'session.update', sessionId: 's1', todoProgress: { completed: 2, total: 5 } },
  { type: 'approval.request', sessionId: 's2', id: 'deploy' },
);
export const FiveThousand = scene({
  adapter: {
    async send() {},
    async listSessions({ dispatch }) {
      for (let index = 0; index < 5000; index++) {
        const updatedAt = Date.now() - index * 3_600_000;
        dispatch({ type: 'session.update', sessionId: `s${index}`, title: `Ticket ${index + 1}`, updatedAt });
      }
    },
  },
});
export const Empty = after();
export const Loading = scene({ adapter: { async send() {}, listSessions: () => new Promise(() => {}) } });
export const Failed = scene({
  adapter: { async send() {}, listSessions: () => Promise.reject(new Error('The server is down.')) },
});
