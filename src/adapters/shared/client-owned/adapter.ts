import type { AdapterLink, AdapterSettings, AgentAdapter } from '../../../model/adapter.js';
import type { SessionState } from '../../../model/state.js';
import { HttpClient } from '../http.js';
import { Conversation } from './conversation.js';
import type { AnyWire, ClientOwnedOptions, Protocol } from './protocol.js';
import { Thread } from './thread.js';

/** An adapter for a protocol in which the client owns the conversation, and one POST streams one run. */
export function createClientOwnedAdapter<Wire extends AnyWire>(
  settings: AdapterSettings<ClientOwnedOptions>,
  protocol: Protocol<Wire>,
): AgentAdapter {
  const http = new HttpClient(settings);
  const conversations = new WeakMap<SessionState, Conversation<Wire>>();

  function conversationOf(link: AdapterLink & { session: SessionState }): Conversation<Wire> {
    const thread = new Thread(link, link.session, protocol);
    let conversation = conversations.get(thread.run.session);
    if (conversation?.thread.run.signal !== link.signal) {
      conversation = new Conversation(thread, protocol, http, settings.options ?? {});
      conversations.set(thread.run.session, conversation);
    }
    return conversation;
  }

  const stop: AgentAdapter['stop'] = (run) => Promise.resolve(conversationOf(run).stop());
  return {
    accept: '*/*',
    connect(link) {
      const used = link.state.sessions.values().filter(({ parent, messages }) => !parent.get() && messages.ids.length);
      for (const session of used) conversationOf({ ...link, session }).recover();
      return Promise.resolve();
    },
    send: (message, run) => conversationOf(run).send(message),
    stop,
    deleteSession: stop,
    revert: (promptId, run) => Promise.resolve(conversationOf(run).revert(promptId)),
    answerApproval: ({ id, decision, reason }, run) =>
      conversationOf(run).answer(run.sessionId, id, {
        approved: decision === 'allow' || decision === 'always',
        reason,
      }),
    answerQuestion: ({ id, answers }, run) => conversationOf(run).answer(run.sessionId, id, { answers }),
    ...(protocol.regenerates && { regenerate: (run) => conversationOf(run).regenerate() }),
  };
}
