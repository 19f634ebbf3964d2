import { fixture, html } from '@open-wc/testing';
import '../../src/define.js';
import { find } from './dom.js';

// Test files share a tab, so to the elements each is a reload of the one before.
sessionStorage.clear();

/** A synthetic backend that records its calls and confirms each prompt. `methods` adds to it or overrides it. */
export function recordingAdapter(methods = {}) {
  const calls = { send: [], stop: [], answerApproval: [], answerQuestion: [] };
  const adapter = {
    async send(message, run) {
      calls.send.push(message);
      run.dispatch({ type: 'run.start' });
    },
    async stop(run) {
      calls.stop.push(run.sessionId);
      run.dispatch({ type: 'run.end', status: 'cancelled' });
    },
    answerApproval: async (answer, run) => void calls.answerApproval.push({ ...answer, sessionId: run.sessionId }),
    answerQuestion: async (answer, run) => void calls.answerQuestion.push({ ...answer, sessionId: run.sessionId }),
    ...methods,
  };
  return { adapter, calls };
}

/** An `<agent-chat>` on a recording adapter. `emit` dispatches events to it. */
export async function mountChat(methods = {}, { lang = 'en' } = {}) {
  const { adapter, calls } = recordingAdapter(methods);
  const chat = await fixture(html`<agent-chat lang=${lang} .adapter=${adapter}></agent-chat>`);
  const input = await find(chat, 'textarea');
  const { controller } = chat;
  const emit = (...events) => events.forEach(controller.dispatch);
  return { chat, input, controller, adapter, calls, emit };
}

export const frames = async (count = 2) => {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
};

/** A promise with its resolving functions, to hold a reply back. */
export const deferred = () => Promise.withResolvers();
