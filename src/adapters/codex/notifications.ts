import type { JsonObject } from '../../model/json.js';
import type { ToolCall } from '../../model/parts.js';
import { isActive, type TodoStatus } from '../../model/records.js';
import { addUsage, totalTokens } from '../../model/usage.js';
import { number, object, objects, required, text } from '../shared/read.js';
import { toEdit } from './items.js';
import type { Thread } from './thread.js';
import { toTurnProblem, toUsage } from './turns.js';

type Handler = (thread: Thread, params: JsonObject) => void;

/** Makes sure of a turn's reply, so that what comes before its first item does not land on the prompt. */
function openReply(thread: Thread, turnId: string): string {
  const messageId = thread.replyOf(turnId);
  if (!thread.endedTurns.has(turnId)) thread.emit({ type: 'message.update', messageId, role: 'assistant' });
  return messageId;
}

function updateTool(thread: Thread, params: JsonObject, changes: Partial<ToolCall> & { outputDelta?: string }): void {
  const partId = required(params, 'itemId');
  const messageId = thread.homes.get(partId);
  if (messageId && !thread.doneItems.has(partId)) thread.emit({ type: 'tool.update', messageId, partId, ...changes });
}

function updateTodos(thread: Thread, params: JsonObject): void {
  const turnId = required(params, 'turnId');
  const todos = objects(params.plan).map((todo, index) => {
    const status: TodoStatus =
      todo.status === 'inProgress' ? 'in_progress' : todo.status === 'completed' ? 'completed' : 'pending';
    return { id: String(index), content: required(todo, 'step'), status };
  });
  const messageId = openReply(thread, turnId);
  thread.emit({ type: 'todos.update', todos, messageId: thread.endedTurns.has(turnId) ? messageId : undefined });
}

function updateUsage(thread: Thread, params: JsonObject): void {
  const { total: sum, last, modelContextWindow } = object(params.tokenUsage);
  const turnId = required(params, 'turnId');
  const { session } = thread;
  const total = toUsage(object(sum));
  const before = session.reportedSpent.get();
  // By the difference, since a report may be repeated or missed.
  const added = before ? addUsage(total, before, -1) : toUsage(object(last));
  const context = { used: number(object(last).totalTokens), max: number(modelContextWindow) };
  thread.emit({ type: 'usage.update', total, context });
  if (thread.endedTurns.has(turnId) || (totalTokens(added) ?? 0) <= 0) return;
  const messageId = openReply(thread, turnId);
  const usage = addUsage(session.messages.get(messageId)?.info.get().usage, { ...added, calls: 1 });
  thread.emit({ type: 'message.update', messageId, usage, model: session.info.get().model });
}

function reportError(thread: Thread, params: JsonObject): void {
  const error = object(params.error);
  const turnId = required(params, 'turnId');
  if (!params.willRetry) {
    // The end of the turn brings the same error.
    if (thread.session.run.get()?.id === turnId) thread.translator.watch?.doubt(thread.session, toTurnProblem(error));
    return;
  }
  thread.retireTexts(turnId);
  if (thread.endedTurns.has(turnId)) return;
  const [, attempt = 1, limit] = /(\d+)\/(\d+)/.exec(text(error.message) ?? '') ?? [];
  const reason = toTurnProblem({ message: error.additionalDetails ?? error.message }).message;
  openReply(thread, turnId);
  thread.emit({ type: 'run.retry', attempt: Number(attempt), maxAttempts: Number(limit) || undefined, reason });
}

function reportHook(thread: Thread, params: JsonObject): void {
  const run = object(params.run);
  const detail = objects(run.entries)
    .map((entry) => text(entry.text))
    .join('\n');
  const failed = run.status !== 'completed';
  if (typeof params.turnId !== 'string' || !(detail || failed)) return;
  const part = { id: required(run, 'id'), title: text(run.eventName), detail, failed };
  const messageId = thread.replyOf(params.turnId);
  thread.emit({ type: 'part.update', messageId, part: { ...part, type: 'marker', kind: 'hook' } });
}

const item =
  (isDone: boolean): Handler =>
  (thread, params) => {
    const time = isDone ? 'completedAtMs' : 'startedAtMs';
    const given = object(params.item);
    thread.item({ ...given, [time]: given[time] ?? params[time] }, required(params, 'turnId'), isDone);
  };
const answer: Handler = (thread, params) => thread.appendText('text.delta', params);
const reasoning: Handler = (thread, params) => thread.appendText('reasoning.delta', params);
const warning: Handler = (thread, params) =>
  thread.emit({ type: 'notice', level: 'warning', message: required(params, 'message') });
/** What other notifications tell too. */
const redundant: Handler = () => {};

export const handlers = new Map<unknown, Handler>(
  Object.entries<Handler>({
    'turn/started': (thread, { turn }) => thread.startTurn(object(turn)),
    'turn/completed': (thread, { turn }) => thread.endTurn(object(turn)),
    'item/started': item(false),
    'item/completed': item(true),
    'item/agentMessage/delta': answer,
    'item/plan/delta': answer,
    'item/reasoning/summaryTextDelta': reasoning,
    'item/reasoning/textDelta': reasoning,
    'item/commandExecution/outputDelta': (thread, params) =>
      updateTool(thread, params, { outputDelta: required(params, 'delta') }),
    'item/fileChange/patchUpdated': (thread, params) => updateTool(thread, params, toEdit(params)),
    'item/mcpToolCall/progress': (thread, params) => updateTool(thread, params, { step: text(params.message) }),
    'turn/plan/updated': updateTodos,
    'thread/tokenUsage/updated': updateUsage,
    'thread/settings/updated': (thread, { threadSettings }) => thread.describe(object(threadSettings)),
    'thread/reverted': (thread) => thread.translator.hooks.onStale?.(thread),
    'thread/status/changed'(thread, { status }) {
      // A thread that is unloaded in mid-turn, as when an ancestor is closed, may not end that turn.
      if (object(status).type !== 'notLoaded' || !isActive(thread.session.run.get())) return;
      thread.updateCard({ status: 'closed' });
      thread.emit({ type: 'run.end', status: 'cancelled' });
    },
    'hook/completed': reportHook,
    error: reportError,
    warning,
    guardianWarning: warning,
    'item/reasoning/summaryPartAdded': redundant,
    'turn/diff/updated': redundant,
    'thread/compacted': redundant,
  }),
);
