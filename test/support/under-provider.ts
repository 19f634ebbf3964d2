import { fixture, html } from '@open-wc/testing';
import { recordingAdapter } from './chat.js';

/** Some elements under a provider on a recording adapter. */
export async function underProvider(content, methods = {}, { lang = 'en' } = {}) {
  const { adapter, calls } = recordingAdapter(methods);
  const root = await fixture(html`<agent-provider lang=${lang} .adapter=${adapter}>${content}</agent-provider>`);
  const { controller } = root;
  return { root, controller, calls, emit: (...events) => events.forEach(controller.dispatch) };
}
