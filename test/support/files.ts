import { fixture, html } from '@open-wc/testing';
import { recordingAdapter } from './chat.js';
import { toolUpdate } from './tool-card.js';

export const DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';

export const call = (id, name, input, fields?) => toolUpdate(id, { name, input, status: 'completed', ...fields });

export const write = (id, path, content, fields?) => call(id, 'write', { path, content }, fields);

export const ask = (messageId, text) => ({
  type: 'message.update',
  messageId,
  role: 'user',
  parts: [{ id: 'text', type: 'text', text }],
});

/** Panes under a provider with a synthetic backend, after some events. */
export async function mountPanes(panes, events, methods = {}) {
  sessionStorage.clear();
  const page = await fixture(
    html`<agent-provider .adapter=${recordingAdapter(methods).adapter}>${panes}</agent-provider>`,
  );
  const { controller } = page;
  const emit = (...events) => events.forEach(controller.dispatch);
  emit(...events);
  return { page, controller, emit };
}
