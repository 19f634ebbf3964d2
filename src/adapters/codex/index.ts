import type { AdapterSettings, AgentAdapter, RunHandle } from '../../model/adapter.js';
import { createId } from '../../model/id.js';
import { isActive } from '../../model/records.js';
import { SendQueue } from '../shared/send-queue.js';
import type { CodexOptions } from './options.js';
import { toApprovalResult, toQuestionResult } from './requests.js';
import { sendPrompt } from './send.js';
import type { Thread } from './thread.js';
import { Transport } from './transport.js';

export type { CodexOptions };

const lists = () => import('./lists.js');
const rewind = () => import('./rewind.js');

/** A client of `codex app-server`, behind the relay. */
export function createAdapter(settings: AdapterSettings<CodexOptions>): AgentAdapter {
  let server: Transport;
  const prompts = new SendQueue();

  const threadOf = ({ sessionId }: RunHandle): Thread => server.translator.thread(sessionId);

  const send: AgentAdapter['send'] = (message, run) =>
    prompts.add(() => sendPrompt(server, message, run, settings.options ?? {}));

  return {
    accept: '*/*',
    connect(link) {
      server = new Transport(settings, link);
      return Promise.resolve();
    },
    send,
    followUp: send,
    steers: true,
    async stop({ session }) {
      await prompts.settled;
      const run = session.run.get();
      if (!isActive(run) || !run.id) return;
      await server.call('turn/interrupt', { threadId: session.id, turnId: run.id }).catch((error: unknown) => {
        // A turn that has ended meanwhile cannot be interrupted, and need not be.
        if (isActive(session.run.get())) throw error;
      });
    },
    answerApproval: ({ id, decision }, { sessionId }) =>
      server.answer(sessionId, id, (request) => toApprovalResult(request, decision)),
    async answerQuestion(answer, run) {
      const { asyncQuestion } = threadOf(run);
      const { id, answers } = answer;
      if (!asyncQuestion.isOpen(id)) await server.answer(run.sessionId, id, (asked) => toQuestionResult(asked, answer));
      else if (answers) await send({ id: createId('msg'), text: asyncQuestion.toPrompt(answers) }, run);
      else asyncQuestion.close();
    },
    loadSession: (run) => server.load(threadOf(run)),
    loadOlder: (cursor, run) => server.loadOlder(threadOf(run), cursor),
    listSessions: async () => (await lists()).listSessions(server),
    loadCatalog: async () => (await lists()).loadCatalog(server, settings.options ?? {}),
    revert: async (promptId, run) => (await rewind()).revert(server, promptId, run),
    regenerate: async (run) => (await rewind()).regenerate(server, run),
    renameSession: async (name, { sessionId }) =>
      void (await server.call('thread/name/set', { threadId: sessionId, name })),
    deleteSession: async ({ sessionId }) => void (await server.call('thread/delete', { threadId: sessionId })),
    async compact(run) {
      if (!run.session.isNew) await server.callLoaded(threadOf(run), 'thread/compact/start');
    },
  };
}
