import { isObject, type JsonObject } from '../../model/json.js';
import { isProse, isUnderway, type Part, type ToolPart } from '../../model/parts.js';
import { promptText } from '../../model/reducers/messages.js';
import { requestsOf } from '../../model/reducers/requests.js';
import { AgentError } from '../../model/problem.js';
import type { SessionState } from '../../model/state.js';
import { defaultFirst } from '../shared/default-first.js';
import { object, objects, text, texts } from '../shared/read.js';
import { readHistory, type StoredMessage } from './history.js';
import { readId, toApproval, toSessionInfo } from './records.js';
import type { Translator } from './translator.js';

function listIn(reply: unknown, field: string): JsonObject[] {
  const list = isObject(reply) ? reply[field] : reply;
  if (!Array.isArray(list)) throw new AgentError('malformed', `The reply must be a list, or have one as "${field}".`);
  return objects(list);
}

/** Gives a stored prompt the id of the one on show that it echoes. */
function promptNamer({ promptIds }: Translator, session: SessionState): (id: string, text: string) => string {
  const ids = promptIds.get(session) ?? new Map<string, string>();
  const unechoed = [...session.unechoed];
  promptIds.set(session, ids);
  return (id, text) => {
    if (!ids.has(id) && !session.messages.get(id)) {
      const index = unechoed.findIndex(({ parts }) => promptText(parts.values()) === text);
      if (index >= 0) ids.set(id, unechoed.splice(index, 1)[0]!.info.get().id);
    }
    return ids.get(id) ?? id;
  };
}

const isOpen = (part: Part): part is ToolPart => part.type === 'tool' && isUnderway(part.status);

function extent(part: Part): number {
  if (isProse(part)) return part.text.length;
  return part.type === 'tool' && !isUnderway(part.status) && part.status !== 'interrupted' ? 2 : 1;
}

/** Whether the stream told all that history does. It then also knows the order and the timing, which history may not. */
function covers(streamed: readonly Part[], stored: readonly Part[]): boolean {
  const sum = (parts: readonly Part[]): number => parts.reduce((total, part) => total + extent(part), 0);
  return promptText(streamed).startsWith(promptText(stored)) && sum(streamed) >= sum(stored);
}

/** An answer with the streamed parts or the stored ones. A mix would show some text twice. */
function fuller(translator: Translator, session: SessionState, stored: StoredMessage): StoredMessage {
  const streamed = session.messages.get(stored.id)?.parts.values();
  if (!streamed || stored.role === 'user') return stored;
  if (covers(streamed, stored.parts)) {
    const byId = new Map(stored.parts.map((part) => [part.id, part]));
    return { ...stored, parts: streamed.map((part) => (isOpen(part) && byId.get(part.id)) || part) };
  }
  for (const { id } of streamed) {
    if (stored.parts.some((part) => part.id === id)) continue;
    translator.to(session)({ type: 'part.remove', messageId: stored.id, partId: id });
  }
  return stored;
}

/** One that is no longer listed was answered elsewhere. */
function restoreApprovals(translator: Translator, session: SessionState, listed: unknown): void {
  const dispatch = translator.to(session);
  const open = objects(listed).map(toApproval);
  for (const { request, answering } of requestsOf(translator.link.state, session)) {
    if (!answering && !open.some(({ id }) => id === request.id))
      dispatch({ type: 'approval.resolved', id: request.id });
  }
  for (const request of open) dispatch({ type: 'approval.request', ...request });
}

/**
 * Applies the reply of the history route, and says whether the session is running. A run whose stream is whole is left
 * to that stream, unless it has gone `quiet`.
 */
export function restoreSession(translator: Translator, session: SessionState, reply: unknown, quiet = false): boolean {
  const dispatch = translator.to(session);
  const record = object(reply);
  const { messages, todos, context } = readHistory(
    listIn(reply, 'messages'),
    translator.names,
    promptNamer(translator, session),
  );
  let answer = translator.answerOf(session);
  const last = messages.at(-1);
  const unstored =
    !!answer && [...session.unechoed].some(({ info }) => !messages.some(({ id }) => id === info.get().id));
  const answered = !unstored && last?.role === 'assistant';
  // NetaClaw stores an answer when it is finished.
  const running = typeof record.isRunning === 'boolean' ? record.isRunning : !!answer && !answered;
  if (answer && quiet && !running) answer.behind = true;
  const live = answer?.behind === false ? answer.id : undefined;
  // A skill that a finished run left open will never report again.
  for (const message of running && answered ? messages.slice(0, -1) : messages) {
    message.parts = message.parts.map((part) => (isOpen(part) ? { ...part, status: 'interrupted' } : part));
  }

  dispatch({ type: 'session.update', ...toSessionInfo(record, translator.names) });
  dispatch({
    type: 'history',
    messages: messages.filter(({ id }) => id !== live).map((message) => fuller(translator, session, message)),
  });
  if (todos && !(live && session.todos.get().length)) dispatch({ type: 'todos.update', ...todos });
  dispatch({ type: 'usage.update', context });
  if (running && !answer) (answer = translator.begin(session)).behind = true;
  if (translator.names.approvalRequest && record.approvals) restoreApprovals(translator, session, record.approvals);
  if (running || !answer?.behind || answer.ending) return running;
  if (!answered) translator.end(session, { message: 'The server has no answer to this prompt.' });
  else if (last.outcome) dispatch({ type: 'run.end', status: last.outcome, error: last.error });
  else translator.end(session);
  return false;
}

/** Applies the reply of the sessions route, and gives those that run without our knowing. */
export function restoreSessionList(translator: Translator, reply: unknown): SessionState[] {
  const { link, names } = translator;
  return listIn(reply, 'sessions').flatMap((record) => {
    const id = readId(record[names.sessionField] ?? record[names.idField]);
    if (!id) return [];
    const session = link.state.session(id);
    translator.to(session)({ type: 'session.update', ...toSessionInfo(record, names) });
    return record.isRunning === true && !translator.answerOf(session) ? [session] : [];
  });
}

export function restoreCatalog({ link }: Translator, reply: unknown, defaultAgent?: string): void {
  const { agents, thinking } = object(reply);
  const { supported, levels } = object(thinking);
  const offers = objects(agents).flatMap((agent) => {
    const id = readId(agent.id);
    return id ? [{ id, label: text(agent.label ?? agent.name), description: text(agent.description) }] : [];
  });
  link.dispatch({
    type: 'catalog',
    agents: defaultFirst(offers, defaultAgent),
    thinkingLevels: supported === false ? [] : levels ? texts(levels) : undefined,
  });
}
