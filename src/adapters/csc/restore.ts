import type { JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { restoreHistory, restoreRequests } from '../opencode/restore.js';
import { number, object, objects, text } from '../shared/read.js';
import { toItems } from './history.js';
import { toCscParts } from './parts.js';
import { toPermission } from './requests.js';
import { updateTask } from './tasks.js';
import type { CscTranslator } from './translator.js';

/** csc wraps its lists. A gateway may not. */
export const unwrap = (reply: unknown, name: string): JsonObject[] => objects(object(reply)[name] ?? reply);

/** What was said and called, for comparing histories whose ids differ. */
const outline = (parts: readonly { type?: unknown; id?: unknown; text?: unknown }[]): string =>
  parts.map((part) => text(part.type === 'tool' ? part.id : part.type === 'text' && part.text)?.trim() ?? '').join('');

/**
 * csc streams a message under one id and stores it under others, so the two cannot be merged. What is on show stays
 * while its run goes on, or if history adds nothing. Otherwise history takes its place.
 */
export function restoreMessages(translator: CscTranslator, session: SessionState, reply: unknown): void {
  const stored = object(reply).messages ?? reply;
  // Read as empty, it would wipe the conversation.
  if (!Array.isArray(stored)) throw new AgentError('malformed', 'The history is not a list.');
  const items = toItems(objects(stored));
  const ids = new Set(items.map(({ info }) => info.id));
  const shown = session.messages.values();
  const isRunning = isActive(session.run.get());
  const isDoubtful = translator.incomplete.has(session);
  if (session.run.get()?.status === 'running') translator.incomplete.add(session);
  else if (!isRunning) translator.incomplete.delete(session);

  const hasStreamed = shown.some(
    ({ info, epoch }) => epoch === session.epoch && info.get().role === 'assistant' && !ids.has(info.get().id),
  );
  const parts = shown.flatMap((message) => message.parts.values());
  const [live, kept] = [outline(parts), outline(items.flatMap((item) => item.parts))];
  const lacksResult = parts.some((part) => part.type === 'tool' && part.status === 'interrupted');
  const addsNothing = isDoubtful ? live === kept && !lacksResult : live.includes(kept);
  if (isRunning ? hasStreamed : !items.length || (addsNothing && shown.length > 0)) return;
  restoreHistory(translator, session, items, undefined, false, (part) => toCscParts(translator, session, part));
}

/** History has no usage. The session has its sums for as long as its process lives. */
export function restoreInfo(translator: CscTranslator, info: JsonObject): void {
  const session = translator.session(info);
  const total = {
    input: number(info.input_tokens),
    output: number(info.output_tokens),
    cost: number(info.cost_usd) || undefined,
  };
  if (total.output && !session.spent.get()) translator.emit(session, { type: 'usage.update', total });
}

/** Tells which calls have a subagent, so do it before the messages. */
export function restoreTasks(translator: CscTranslator, session: SessionState, reply: unknown): void {
  for (const task of unwrap(reply, 'tasks')) {
    const [callId, id] = [text(task.toolUseID), text(task.taskID)];
    // The list gives no kinds, but takes descriptions only from calls that start an agent.
    const isAgent = task.taskType ? task.taskType === 'local_agent' : !!task.description;
    if (isAgent && callId && id && !session.tasks.get(id)) translator.children.set(callId, id);
    updateTask(translator, session, task);
  }
}

export function restorePermissions(translator: CscTranslator, session: SessionState, reply: unknown): void {
  // A question is listed here too, where allowing it would answer nothing.
  const open = unwrap(reply, 'permissions').filter(({ permission }) => permission !== 'askuserquestion');
  restoreRequests(translator, session, 'approval', open.map(toPermission));
}
