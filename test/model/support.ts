import { AgentController } from '../../src/controllers/agent-controller.js';

/** A bare controller after some events, with short ways to read it. */
export function after(...events) {
  const controller = new AgentController();
  const reports = [];
  controller.onReport((report) => reports.push(report));
  const emit = (...more) => more.forEach(controller.dispatch);
  emit(...events);
  const parts = (sessionId?) => controller.transcript(sessionId).messages.flatMap((message) => message.parts);
  const ids = () => controller.transcript().messages.map(({ id }) => id);
  const pending = () => controller.state.requests.values().map(({ request }) => request.id);
  return { controller, session: controller.state.current.get(), emit, parts, ids, pending, reports };
}

export const start = { type: 'run.start' };
export const end = (status = 'completed') => ({ type: 'run.end', status });
export const delta = (text, more = {}) => ({
  type: 'text.delta',
  messageId: 'a',
  partId: 'text',
  delta: text,
  ...more,
});
export const tool = (fields = {}) => ({ type: 'tool.update', messageId: 'a', partId: 'call', name: 'bash', ...fields });
export const subagent = (fields = {}) => ({ type: 'subagent.update', messageId: 'a', id: 'child', ...fields });
export const said = (id, role, text) => ({ id, role, parts: [{ id: 'text', type: 'text', text }] });
export const history = (...messages) => ({ type: 'history', messages });
