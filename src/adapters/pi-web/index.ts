import type { AdapterSettings, AgentAdapter, OutgoingMessage, RunHandle } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { findRequest, requestsOf } from '../../model/reducers/requests.js';
import type { QuestionAnswer } from '../../model/requests.js';
import { toTime } from '../pi/messages.js';
import { number, object, objects, required, text } from '../shared/read.js';
import { SendQueue } from '../shared/send-queue.js';
import { toContent } from './artifacts.js';
import type { PiWebOptions } from './options.js';
import { toContinuation } from './requests.js';
import { checkRoutes, type Route } from './routes.js';
import { Transport } from './transport.js';

export type { PiWebOptions, Route as PiWebRoute };

const sessionIdOf = (session: JsonObject): string => text(session.sessionId) ?? required(session, 'id');

/** A client of Pi Agent Web. What needs a route that the host has not given is left out. */
export function createAdapter(settings: AdapterSettings<PiWebOptions>): AgentAdapter {
  const { routes = {} } = settings.options ?? {};
  checkRoutes(routes);
  let transport: Transport;
  const prompts = new SendQueue();

  async function send({ text: message, files, model }: OutgoingMessage, run: RunHandle): Promise<void> {
    if (files?.length) throw new Error('This backend takes no attachments.');
    if (run.session.isNew && routes.createSession) {
      run.dispatch({ type: 'session.adopt', id: sessionIdOf(object(await transport.call('createSession', {}))) });
    }
    if (model && routes.switchModel) {
      await transport.call('switchModel', { sessionId: run.sessionId, model });
      run.dispatch({ type: 'session.update', model });
    }
    await transport.open('chat', run.session, { message });
  }

  async function answerQuestion(answer: QuestionAnswer, { state, session, dispatch }: RunHandle): Promise<void> {
    const pending = findRequest(state, session, answer);
    if (pending?.kind !== 'question') throw new AgentError('not-found', 'That question is no longer open.');
    // The receipt comes before the events of the next segment.
    await transport.open('continue', session, toContinuation(answer, pending.request), () =>
      dispatch({ type: 'question.resolved', ...answer }),
    );
  }

  const adapter: AgentAdapter = {
    connect(link) {
      transport = new Transport(settings, link);
      return Promise.resolve();
    },
    send: (message, run) => prompts.add(() => send(message, run)),
    // The server finishes the model call or tool under way first, so the run stays `stopping` until its stream says.
    async stop(run) {
      await prompts.settled;
      const { state, session, sessionId } = run;
      const question = requestsOf(state, session).find(({ kind, answering }) => kind === 'question' && !answering);
      // The server would keep the question, and it has no run to pause meanwhile.
      if (question) await answerQuestion({ id: question.request.id }, run);
      if (session.run.get()?.status === 'suspended') transport.translator(session).end({ outcome: 'cancelled' });
      else await transport.call('pause', { sessionId });
    },
    answerQuestion,
    async readArtifact(id, { session, sessionId }) {
      const artifact = session.artifacts.get(id);
      if (!artifact) throw new AgentError('not-found', 'The session has no such file.');
      const sharesId = session.artifacts
        .values()
        .some((other) => other !== artifact && other.callId === artifact.callId);
      const parameters = { id: artifact.callId, sessionId, path: sharesId ? artifact.path : undefined };
      return toContent(
        await transport.http.blob(...transport.request('artifactContent', parameters)),
        artifact,
        sharesId,
      );
    },
  };

  const history: Partial<AgentAdapter> = {
    loadSession: async ({ session }) => void (await transport.load(session)),
    async loadOlder(cursor, { session, sessionId }) {
      const page = await transport.list('history', { sessionId, cursor }, 'messages');
      (await import('./restore.js')).restoreOlder(transport.translator(session), page);
    },
  };

  if (routes.history) Object.assign(adapter, history);
  if (routes.approval) {
    adapter.answerApproval = async ({ id, decision }, { sessionId }) =>
      void (await transport.call('approval', {
        sessionId,
        id,
        allowed: decision === 'allow' || decision === 'always',
      }));
  }
  if (routes.sessions) {
    adapter.listSessions = async ({ dispatch }) => {
      for (const session of objects((await transport.list('sessions', {}, 'sessions')).sessions)) {
        const [createdAt, updatedAt] = [toTime(session.createdAt), toTime(session.updatedAt)];
        const [title, model] = [text(session.title), text(session.model)];
        dispatch({ type: 'session.update', sessionId: sessionIdOf(session), title, model, createdAt, updatedAt });
      }
    };
  }
  if (routes.renameSession) {
    adapter.renameSession = async (title, { sessionId }) =>
      void (await transport.call('renameSession', { sessionId, title }));
  }
  if (routes.deleteSession) {
    adapter.deleteSession = async ({ sessionId }) => void (await transport.call('deleteSession', { sessionId }));
  }
  if (routes.models && routes.switchModel) {
    adapter.loadCatalog = async ({ dispatch }) => {
      const reply = await transport.list('models', {}, 'models');
      const models = objects(reply.models).map((model) => ({
        id: required(model, 'id'),
        label: text(model.label ?? model.name),
        provider: text(model.provider),
        contextWindow: number(model.contextWindow),
      }));
      dispatch({ type: 'catalog', models, defaultModel: text(reply.defaultModel) });
    };
  }
  return adapter;
}
