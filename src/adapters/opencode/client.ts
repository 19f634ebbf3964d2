import type { AdapterLink, AgentAdapter, OutgoingMessage, RunHandle } from '../../model/adapter.js';
import { requestsOf } from '../../model/reducers/requests.js';
import { path } from '../shared/http.js';
import { required } from '../shared/read.js';
import { SendQueue } from '../shared/send-queue.js';
import { loadActivity, loadFolder, loadSnapshot, type Transport } from './transport.js';

const commands = () => import('./commands.js');

/** An adapter's methods, over opencode's transport or a dialect's. */
export function createClient(open: (link: AdapterLink) => Transport): AgentAdapter {
  let server: Transport;
  const prompts = new SendQueue();

  async function submit(server: Transport, message: OutgoingMessage, run: RunHandle): Promise<void> {
    const prompt = server.toPrompt(message, run.session);
    await server.ready();
    if (run.session.isNew) {
      const info = await server.createSession();
      run.dispatch({ type: 'session.adopt', id: required(info, 'id') });
      server.translator.session(info);
    } else {
      await server.wake?.(run.session);
    }
    if (message.command) await (await commands()).runCommand(server, message, prompt, run);
    else await server.call(path`/session/${run.sessionId}/prompt_async`, prompt);
    // The stream may have told of the whole run by now.
    if (run.session.run.get()?.status === 'waiting') run.dispatch({ type: 'run.start' });
    server.watch.heard(run.session);
  }

  const send: AgentAdapter['send'] = (message, run) => prompts.add(() => submit(server, message, run));

  return {
    accept: '*/*',
    connect(link) {
      server = open(link);
      return Promise.resolve();
    },
    send,
    followUp: send,
    async stop(run) {
      await prompts.settled;
      if (run.session.isNew) return;
      const abandoned = requestsOf(run.state, run.session);
      await server.call(path`/session/${run.sessionId}/abort`, {});
      if (abandoned.length) await (await loadActivity()).dismiss(server, abandoned);
    },
    answerApproval: async (answer) => (await loadActivity()).answerApproval(server, answer),
    answerQuestion: async (answer) => (await loadActivity()).answerQuestion(server, answer),
    loadSession: ({ session }) => server.load(session),
    loadOlder: async (cursor, run) => (await loadSnapshot()).fetchOlder(server, cursor, run),
    listSessions: async () => (await loadFolder()).listSessions(server),
    renameSession: async (title, run) => (await commands()).renameSession(server, title, run),
    deleteSession: async (run) => (await commands()).deleteSession(server, run),
    revert: async (messageId, run) => (await commands()).revert(server, messageId, run),
    compact: async (run) => (await commands()).compact(server, run),
    loadCatalog: async () => (await commands()).loadCatalog(server),
    loadChanges: async (run) => (await import('./changes.js')).loadChanges(server, run),
  };
}
