import type { RunHandle } from '../../model/adapter.js';
import { createId } from '../../model/id.js';
import type { JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { promptText } from '../../model/reducers/messages.js';
import type { ModelInfo } from '../../model/workspace.js';
import { objects, required, text } from '../shared/read.js';
import { toInput } from './prompt.js';
import { MODES, startTurn } from './send.js';
import type { Thread } from './thread.js';
import type { Transport } from './transport.js';

const MAX_PAGES = 10;

async function listAll(server: Transport, method: string, params: JsonObject = {}): Promise<JsonObject[]> {
  const rows: JsonObject[] = [];
  for (let pages = 0, cursor: string | undefined; pages === 0 || (cursor && pages < MAX_PAGES); pages++) {
    const { data, nextCursor } = await server.call(method, { ...params, cursor, limit: 100 });
    rows.push(...objects(data));
    cursor = text(nextCursor);
  }
  return rows;
}

export async function listSessions(server: Transport): Promise<void> {
  for (const info of await listAll(server, 'thread/list', { sortKey: 'updated_at' })) {
    server.translator.thread(required(info, 'id')).describe(info);
  }
}

const toModel = (model: JsonObject): ModelInfo => ({
  id: required(model, 'model'),
  label: text(model.displayName),
  thinkingLevels: objects(model.supportedReasoningEfforts).map((option) => required(option, 'reasoningEffort')),
  defaultThinkingLevel: text(model.defaultReasoningEffort),
});

/** The list's own `isDefault` takes no account of the model in Codex's configuration. */
export async function loadCatalog(server: Transport, defaultModel: string | undefined): Promise<void> {
  const models = (await listAll(server, 'model/list')).map(toModel);
  server.link.dispatch({ type: 'catalog', models, defaultModel, agents: MODES.map((id) => ({ id })) });
}

const dropTurns = (server: Transport, thread: Thread, beforeTurnId: string | undefined): Promise<unknown> =>
  server.translator.followAfter(thread, async () => {
    if (beforeTurnId) await server.callLoaded(thread, 'thread/revert', { beforeTurnId });
    await server.load(thread);
  });

/** Codex reverts whole turns, for good, so a prompt that steered one would take the turn's first prompt with it. */
export async function revert(server: Transport, promptId: string | undefined, { session }: RunHandle): Promise<void> {
  const thread = server.translator.thread(session.id);
  const turnId = thread.turnOfPrompt.get(promptId ?? '');
  if (!turnId || session.messages.ids.find((id) => thread.turnOfPrompt.get(id) === turnId) !== promptId)
    throw new AgentError('configuration', 'Codex can only go back to a prompt that began a turn.');
  await dropTurns(server, thread, turnId);
}

/** Takes the last turn out of the thread, and sends its prompts again. */
export async function regenerate(server: Transport, { session }: RunHandle): Promise<void> {
  const thread = server.translator.thread(session.id);
  const prompts = session.messages.values().filter(({ info }) => info.get().role === 'user');
  const turnOf = (id: string | undefined): string | undefined => thread.turnOfPrompt.get(id ?? '');
  const last = prompts.at(-1);
  if (!last) return;
  const beforeTurnId = turnOf(last.info.get().id);
  const again = beforeTurnId ? prompts.filter(({ info }) => turnOf(info.get().id) === beforeTurnId) : [last];
  const typed = again.map(({ parts }) => promptText(parts.values())).join('\n\n');
  const files = again.flatMap(({ parts }) => parts.values().filter((part) => part.type === 'file'));
  const input = toInput({ text: typed, files });
  const messageId = createId('msg');
  await dropTurns(server, thread, beforeTurnId);
  try {
    await startTurn(server, thread, { input, clientUserMessageId: messageId }, {});
  } catch (error) {
    await server.load(thread).catch(() => {});
    if (thread.turnOfPrompt.has(messageId)) return;
    // The thread no longer holds the prompt, so the page keeps it for another try.
    const parts = [{ id: 'text', type: 'text' as const, text: typed }, ...files];
    thread.emit({ type: 'message.update', messageId, replaces: messageId, role: 'user', parts });
    throw error;
  }
}
