// A synthetic opencode server: its replies are made up, in the shapes of the recordings.
import { aTimeout } from '@open-wc/testing';
import { createAdapter } from '../../src/adapters/opencode/index.js';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { until } from '../support/dom.js';
import { mockServer } from '../support/mock-server.js';

const controllers = [];

afterEach(() => controllers.splice(0).forEach((controller) => controller.disconnect()));

export const event = (type, properties = {}) =>
  `data: ${JSON.stringify({ type, properties: { sessionID: 's', ...properties } })}\n\n`;

export const status = (type) => event('session.status', { status: { type } });

export const delta = (partID, delta) => event('message.part.delta', { messageID: 'a', partID, field: 'text', delta });

export const textPart = (id, text, end?) => ({ id, messageID: 'a', type: 'text', text, time: { start: 1, end } });

export const toolPart = (id, tool, state) => ({ id, messageID: 'a', type: 'tool', tool, callID: `call-${id}`, state });

export const prompt = (id, text) => ({ info: { id, role: 'user' }, parts: [{ id: `${id}-text`, type: 'text', text }] });

export const answer = (parts, completed?) => ({
  info: { id: 'a', role: 'assistant', time: { created: 1, completed } },
  parts,
});

export const sessionRoutes = (id, messages = [], parentID?) => ({
  [`GET /session/${encodeURIComponent(id)}`]: { json: { id, parentID } },
  [`GET /session/${encodeURIComponent(id)}/message`]: { json: messages },
  [`GET /session/${encodeURIComponent(id)}/todo`]: { json: [] },
});

export const busy = (...ids) => ({
  'GET /session/status': { json: Object.fromEntries(ids.map((id) => [id, { type: 'busy' }])) },
});

export const opencodeMock = (routes = {}) =>
  mockServer({
    'GET /event': { stream: event('server.connected') },
    'GET /permission': { json: [] },
    'GET /question': { json: [] },
    'POST /session': { json: { id: 's' } },
    'POST /session/s/prompt_async': { status: 204 },
    'POST /session/s/abort': { json: true },
    ...busy(),
    ...sessionRoutes('s'),
    ...routes,
  });

/** A controller on `endpoint`, with what it has reported and short ways to read it. */
export function connect(endpoint, { session, headers, ...options } = {}) {
  const adapter = createAdapter({ endpoint, headers, options: { reconnectDelayMs: 20, ...options } });
  const controller = new AgentController(adapter, { session });
  const reports = [];
  controller.onReport((report) => reports.push(report));
  controllers.push(controller);
  const shown = () => controller.state.current.get();
  const parts = () => controller.transcript().messages.flatMap((message) => message.parts);
  return {
    controller,
    reports,
    shown,
    parts,
    texts: () => parts().flatMap((part) => part.text ?? []),
    run: () => shown().run.get()?.status,
    link: () => controller.state.connection.get().status,
    requests: () => controller.state.requests.values(),
  };
}

/** Connects to a session, and waits for its history. */
export async function open(mock, settings = {}) {
  const chat = connect(mock.url, { session: 's', ...settings });
  await aTimeout(0);
  await until(() => chat.link() === 'online' && !chat.shown().loading.get());
  return chat;
}
