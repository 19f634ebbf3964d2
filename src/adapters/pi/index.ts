import type { AdapterSettings, AgentAdapter, OutgoingMessage, RunHandle } from '../../model/adapter.js';
import { AgentError } from '../../model/problem.js';
import { text, texts } from '../shared/read.js';
import { SendQueue } from '../shared/send-queue.js';
import { toPrompt } from './prompt.js';
import { Transport, type PiOptions } from './transport.js';

export type { PiOptions };

/** For replies that may wait on a model or on the user. The heartbeat finds a dead link. */
const PATIENCE_MS = 2 ** 31 - 1;

const lists = () => import('./lists.js');

/** A client of `pi --mode rpc`, through the relay. */
export function createAdapter(settings: AdapterSettings<PiOptions>): AgentAdapter {
  let transport: Transport;
  const preparations = new SendQueue();

  async function prepare({ model, thinkingLevel: level }: OutgoingMessage, run: RunHandle): Promise<void> {
    const [, provider, id] = /^(.+?)\/(.+)$/.exec(model ?? '') ?? [];
    if (model && !id) throw new AgentError('configuration', '"model" must read provider/model.');
    await (run.session.isNew ? transport.create(run) : transport.follow(run.session));
    const { sessionId, session } = run;
    if (model)
      transport
        .translator(session)
        .describe(await transport.call({ type: 'set_model', sessionId, provider, modelId: id }));
    if (level) await transport.call({ type: 'set_thinking_level', sessionId, level });
  }

  /** Resolves to what pi did with the prompt, if that is known. */
  async function prompt(message: OutgoingMessage, run: RunHandle): Promise<string | undefined> {
    const fields = { ...toPrompt(message), streamingBehavior: settings.options?.streamingBehavior ?? 'steer' };
    await preparations.add(() => prepare(message, run));
    const { disposition } = await transport.call({ type: 'prompt', sessionId: run.sessionId, ...fields }, PATIENCE_MS);
    if (!run.session.info.get().title) run.dispatch({ type: 'session.update', title: message.text.slice(0, 120) });
    return text(disposition);
  }

  return {
    accept: '*/*',
    steers: settings.options?.streamingBehavior !== 'followUp',
    connect(link) {
      transport = new Transport(settings, link);
      return Promise.resolve();
    },
    async send(message, run) {
      // An extension's command is `handled`, and starts no run.
      const starts = (await prompt(message, run)) !== 'handled';
      if (starts && run.session.run.get()?.status === 'waiting') run.dispatch({ type: 'run.start' });
      transport.watch.heard(run.session);
    },
    async followUp(message, run) {
      // From here on pi's queue shows it, and then its echo.
      if ((await prompt(message, run)) !== 'handled') run.dispatch({ type: 'message.remove', messageId: message.id });
    },
    async stop(run) {
      await preparations.settled;
      const { session, sessionId } = run;
      if (session.isNew) return;
      const { steering, followUp } = await transport.call({ type: 'abort', sessionId }, PATIENCE_MS);
      for (const queued of [...texts(steering), ...texts(followUp)])
        transport.translator(session).keepWithdrawn(queued);
    },
    answerApproval: ({ id, decision }) =>
      transport.relay.answer({ id, confirmed: decision === 'allow' || decision === 'always' }),
    answerQuestion: ({ id, answers }) =>
      transport.relay.answer(answers ? { id, value: answers[0]?.[0] ?? '' } : { id, cancelled: true }),
    // Without a link the connection's status says why, and the session is fetched when the link opens.
    loadSession: ({ session }) =>
      transport.relay.whenOnline().then(
        async () => void (await transport.load(session)),
        () => {},
      ),
    loadOlder: async (cursor, { session }) => void (await transport.load(session, cursor)),
    listSessions: async (link) => (await lists()).listSessions(transport, link),
    renameSession: async (name, { sessionId }) =>
      void (await transport.call({ type: 'set_session_name', sessionId, name })),
    deleteSession: async ({ sessionId }) => void (await transport.call({ type: 'delete_session', sessionId })),
    loadCatalog: async (link) => (await lists()).loadCatalog(transport, link),
    async compact(run) {
      // pi would abort the run.
      if (transport.translator(run.session).isRunning) throw new Error('pi cannot compact while it is at work.');
      if (run.session.isNew) return;
      await transport.follow(run.session);
      await transport.call({ type: 'compact', sessionId: run.sessionId }, PATIENCE_MS);
    },
  };
}
