import type { OutgoingMessage, RunHandle } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { subscribe } from '../../model/reactive.js';
import { HttpClient, path } from '../shared/http.js';
import { object, objects } from '../shared/read.js';
import { updateSession } from './hidden.js';
import { toModel } from './prompt.js';
import type { Transport } from './transport.js';

export { loadCatalog } from './catalog.js';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A POST that the server answers only when the run that it starts has ended. */
function postAndWait({ settings, options, dialect, link }: Transport, route: string, body: JsonObject) {
  const patient = new HttpClient({ ...settings, options: { ...options, requestTimeoutMs: LONGEST_TIMER_MS } }, dialect);
  return patient.json(route, { body, signal: link.signal });
}

/** Resolves as soon as the server has taken the command. The stream tells the rest. */
export function runCommand(
  server: Transport,
  { id, text, command, model }: OutgoingMessage,
  prompt: JsonObject,
  { session }: RunHandle,
): Promise<unknown> {
  const body = {
    ...prompt,
    command,
    arguments: text.trimStart().slice(`/${command}`.length).trim(),
    model: model ?? session.info.get().model ?? server.options.model,
    parts: objects(prompt.parts).filter(({ type }) => type === 'file'),
  };
  let unsubscribe: () => void;
  // Only the server's echo of a prompt names its agent.
  const echoed = new Promise((resolve) => {
    unsubscribe = subscribe(
      () => session.messages.get(id)?.info.get().agent,
      (agent) => agent && resolve(agent),
    );
  });
  server.watch.heard(session);
  const answered = postAndWait(server, path`/session/${session.id}/command`, body);
  return Promise.race([echoed, answered]).finally(() => unsubscribe());
}

export async function renameSession(server: Transport, title: string, { sessionId }: RunHandle): Promise<void> {
  await server.call(path`/session/${sessionId}`, { title }, 'PATCH');
}

export async function deleteSession(server: Transport, { sessionId }: RunHandle): Promise<void> {
  await server.call(path`/session/${sessionId}`, undefined, 'DELETE');
}

export async function revert(server: Transport, messageID: string | undefined, run: RunHandle): Promise<void> {
  if (run.session.isNew) return;
  const action = messageID === undefined ? 'unrevert' : 'revert';
  updateSession(server.translator, object(await server.call(path`/session/${run.sessionId}/${action}`, { messageID })));
}

export async function compact(server: Transport, { session }: RunHandle): Promise<void> {
  if (session.isNew) return;
  const model = session.info.get().model ?? server.options.model;
  if (!model) throw new AgentError('configuration', 'The session has no model to summarise it with.');
  await server.ready();
  await postAndWait(server, path`/session/${session.id}/summarize`, toModel(model));
}
