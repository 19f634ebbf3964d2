import type { AdapterSettings, AgentAdapter, OutgoingMessage, RunHandle } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { requestsOf } from '../../model/reducers/requests.js';
import type { ApprovalAnswer, QuestionAnswer } from '../../model/requests.js';
import { path } from '../shared/http.js';
import { object, required } from '../shared/read.js';
import type { OpencodeOptions } from './options.js';
import { toPermissionReply } from './requests.js';
import { Transport } from './transport.js';

export type { OpencodeOptions };

function toPrompt({ id, text, files = [] }: OutgoingMessage, { model, agent }: OpencodeOptions = {}): JsonObject {
  const [, providerID, modelID] = /^(.+?)\/(.+)$/.exec(model ?? '') ?? [];
  // The server would take it, fail later, and keep it as the session's model.
  if (model && !modelID) throw new AgentError('configuration', '"model" must read provider/model.');
  return {
    messageID: id,
    agent,
    model: model ? { providerID, modelID } : undefined,
    parts: [
      ...(text ? [{ type: 'text', text }] : []),
      ...files.map(({ name, mediaType, url }) => ({
        type: 'file',
        filename: name,
        mime: mediaType ?? 'text/plain',
        url,
      })),
    ],
  };
}

/** A client of `opencode serve`. */
export function createAdapter(settings: AdapterSettings<OpencodeOptions>): AgentAdapter {
  let transport: Transport;
  /** A follow-up or a stop waits for the prompt before it, which may still be creating the session. */
  let sending: Promise<unknown> = Promise.resolve();

  function send(message: OutgoingMessage, run: RunHandle): Promise<void> {
    const sent = sending.then(async () => {
      const server = transport;
      const prompt = toPrompt(message, settings.options);
      await server.ready();
      if (run.session.isNew) {
        const info = object(await server.call('/session', {}));
        run.dispatch({ type: 'session.adopt', id: required(info, 'id') });
        server.translator.session(info);
      }
      await server.call(path`/session/${run.sessionId}/prompt_async`, prompt);
      // The stream may have told of the whole run by now.
      if (run.session.run.get()?.status === 'waiting') run.dispatch({ type: 'run.start' });
    });
    sending = sent.catch(() => {});
    return sent;
  }

  async function answerApproval({ id, ...answer }: ApprovalAnswer): Promise<void> {
    await transport.call(path`/permission/${id}/reply`, toPermissionReply(answer));
  }

  async function answerQuestion({ id, answers }: QuestionAnswer): Promise<void> {
    await transport.call(path`/question/${id}/${answers ? 'reply' : 'reject'}`, { answers });
  }

  return {
    connect(link) {
      transport = new Transport(settings, link);
      return Promise.resolve();
    },
    send,
    followUp: send,
    async stop(run) {
      await sending;
      if (run.session.isNew) return;
      const abandoned = requestsOf(run.state, run.session);
      await transport.call(path`/session/${run.sessionId}/abort`, {});
      // An abort leaves its requests open on the server, where other clients would still offer them.
      await Promise.allSettled(
        abandoned.map(({ kind, request: { id } }) =>
          kind === 'approval' ? answerApproval({ id, decision: 'deny' }) : answerQuestion({ id }),
        ),
      );
    },
    answerApproval,
    answerQuestion,
    loadSession: ({ session }) => transport.load(session),
    loadOlder: (cursor, { session }) => transport.loadOlder(session, cursor),
  };
}
