import type { AdapterSettings, AgentAdapter } from '../../model/adapter.js';
import { AgentError } from '../../model/problem.js';
import { findRequest } from '../../model/reducers/requests.js';
import { object } from '../shared/read.js';
import { SendQueue } from '../shared/send-queue.js';
import { forgetDevice } from './device.js';
import type { OpenclawOptions } from './options.js';
import { DECISIONS } from './requests.js';
import { sendPrompt } from './send.js';
import { Transport } from './transport.js';

export type { OpenclawOptions };

/** A client of an OpenClaw Gateway. */
export function createAdapter(settings: AdapterSettings<OpenclawOptions>): AgentAdapter {
  let transport: Transport;
  const prompts = new SendQueue();
  const manage = () => import('./manage.js');

  const send: AgentAdapter['send'] = (message, run) => prompts.add(() => sendPrompt(transport, message, run));

  return {
    accept: '*/*',
    connect(link) {
      transport = new Transport(settings, link);
      return Promise.resolve();
    },
    reset: forgetDevice,
    send,
    followUp: send,
    steers: true,
    async stop({ session }) {
      await prompts.settled;
      if (session.isNew) return;
      const { aborted } = object(await transport.call('chat.abort', { sessionKey: session.id }));
      if (aborted) return;
      // It is over already, or is a run that the Gateway started itself.
      await transport.callIfOffered('sessions.abort', { key: session.id });
      await transport.load(session);
    },
    async answerApproval({ id, decision }) {
      const kind = transport.translator.pluginApprovals.has(id) ? 'plugin' : 'exec';
      await transport.call(`${kind}.approval.resolve`, { id, decision: DECISIONS[decision] });
    },
    async answerQuestion({ id, answers }, { state, session }) {
      const pending = findRequest(state, session, { id });
      if (pending?.kind !== 'question') throw new AgentError('not-found', id);
      const byId = pending.request.questions.map(
        (question, index) => [question.id ?? '', answers?.[index] ?? []] as const,
      );
      const reply = answers ? { answers: { answers: Object.fromEntries(byId) } } : { cancel: true };
      await transport.call('question.resolve', { id, ...reply });
    },
    loadSession: ({ session }) => transport.load(session),
    loadOlder: async (cursor, { session }) =>
      (await import('./load.js')).loadOlder(transport, transport.translator.follow(session), cursor),
    async readArtifact(id, { session }) {
      const { readArtifact } = await import('./artifacts.js');
      return readArtifact(transport, session.id, transport.translator.follow(session).artifactIds.get(id) ?? id);
    },
    listSessions: async () => (await manage()).listSessions(transport),
    renameSession: async (label, { sessionId: key }) => void (await transport.call('sessions.patch', { key, label })),
    deleteSession: async ({ sessionId }) => (await manage()).deleteSession(transport, sessionId),
    closeSubagent: async (id, { sessionId }) => (await manage()).closeSubagent(transport, id, sessionId),
    loadCatalog: async (run) => (await manage()).loadCatalog(transport, run),
  };
}
