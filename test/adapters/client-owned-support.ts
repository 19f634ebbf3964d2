import { waitUntil } from '@open-wc/testing';
import { loadAdapter } from '../../src/adapters/registry.js';
import { AgentController } from '../../src/controllers/agent-controller.js';
import { Network } from './contract/network.js';

export const until = (read) => waitUntil(read, `${read}`, { interval: 2, timeout: 5000 });

export const partsOf = (controller, type, sessionId) =>
  controller
    .transcript(sessionId)
    .messages.filter(({ role }) => role === 'assistant')
    .flatMap(({ parts }) => parts)
    .filter((part) => part.type === type);

/** The frames of each recorded reply. */
export const repliesIn = (frames) =>
  frames.reduce((replies, { via, status, data }) => {
    if (status === 200) replies.push([]);
    if (via === 'sse') replies.at(-1).push(data);
    return replies;
  }, []);

/**
 * Call it in a `describe`. It gives the function that opens a chat on a synthetic backend, which answers each request
 * with the next of `replies`: a list of frames, which stays open if it ends with `...`, or a status.
 */
export function useChat(protocol) {
  let network, chat;
  afterEach(() => {
    chat?.controller.disconnect();
    network?.restore();
    sessionStorage.clear();
  });
  return (replies, options) => {
    network = new Network();
    network.onRequest = ({ body }) => {
      chat.bodies.push(body);
      const reply = replies.shift();
      if (!Array.isArray(reply)) return { status: reply };
      const stream = network.stream();
      for (const frame of reply.filter((frame) => frame !== '...')) {
        stream.send(`data: ${typeof frame === 'string' ? frame : JSON.stringify(frame)}\r\n\r\n`);
      }
      if (reply.at(-1) !== '...') stream.close();
      return stream;
    };
    chat = {
      bodies: [],
      reports: [],
      session: () => chat.controller.state.current.get(),
      status: () => chat.session().run.get()?.status,
      requests: () => chat.controller.state.requests.values().map(({ request }) => request),
      parts: (type, sessionId) => partsOf(chat.controller, type, sessionId),
      texts: (type = 'text') => chat.parts(type).map(({ text }) => text),
      reaches: (status) => until(() => chat.status() === status),
      async send(prompt, status = 'completed') {
        await chat.controller.send(prompt);
        await chat.reaches(status);
      },
      async load() {
        chat.controller?.disconnect();
        const adapter = loadAdapter(protocol, { endpoint: network.url, options });
        chat.controller = new AgentController(adapter, { storage: { name: protocol } });
        chat.controller.onReport((report) => chat.reports.push(report));
        await chat.controller.refresh();
        return chat;
      },
    };
    return chat.load();
  };
}
