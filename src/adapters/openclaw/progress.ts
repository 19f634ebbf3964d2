import type { EventOf } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import type { SessionState } from '../../model/state.js';
import type { Usage } from '../../model/usage.js';
import type { Task } from '../../model/workspace.js';
import { number, object, objects, required, text } from '../shared/read.js';

/** What one model call used. Rows that the Gateway wrote itself carry zeros. */
export function toUsage(row: JsonObject): Usage | undefined {
  const usage = object(row.usage);
  const [input, output, cacheRead, cacheWrite] = [usage.input, usage.output, usage.cacheRead, usage.cacheWrite].map(
    number,
  );
  if (!input && !output && !cacheRead && !cacheWrite) return undefined;
  return { input, output, cacheRead, cacheWrite, cost: number(object(usage.cost).total), calls: 1 };
}

/** The plan, placed after the call that first set it in the latest answer that did. */
export function toTodos(steps: unknown, session: SessionState): EventOf<'todos.update'> {
  const todos = objects(steps).map(
    (step, index) =>
      ({
        id: String(index),
        content: required(step, 'step'),
        status: step.status === 'completed' || step.status === 'in_progress' ? step.status : 'pending',
      }) as const,
  );
  for (const messageId of session.messages.ids.toReversed()) {
    const parts = session.messages.get(messageId)!.parts.values();
    const call = parts.find((part) => part.type === 'tool' && part.name === 'progress_card');
    if (call) return { type: 'todos.update', todos, messageId, partId: call.id };
  }
  return { type: 'todos.update', todos };
}

/** The states of tasks, and those of sessions. */
const statuses = new Map<unknown, Exclude<Task['status'], 'stopped'> | 'cancelled'>([
  ['completed', 'completed'],
  ['done', 'completed'],
  ['failed', 'failed'],
  ['timed_out', 'failed'],
  ['timeout', 'failed'],
  ['cancelled', 'cancelled'],
  ['killed', 'cancelled'],
]);

export const toWorkStatus = (status: unknown) => statuses.get(status) ?? 'running';

/** A subagent's card, or else a background task. A card that is new goes into `messageId`. */
export function toTaskUpdate(task: JsonObject, messageId: string): EventOf<'subagent.update'> | EventOf<'task.update'> {
  const status = toWorkStatus(task.status);
  const times = { startedAt: number(task.startedAt), endedAt: number(task.endedAt) };
  const summary = text(task.terminalSummary ?? task.progressSummary);
  const child = text(task.childSessionKey);
  if (child && child !== task.sessionKey) {
    return {
      type: 'subagent.update',
      messageId,
      id: child,
      status,
      title: text(task.title),
      activity: text(task.lastActivity ?? task.lastToolName),
      error: status === 'failed' ? (text(task.error) ?? summary) : undefined,
      ...times,
    };
  }
  return {
    type: 'task.update',
    id: required(task, 'id'),
    status: status === 'cancelled' ? 'stopped' : status,
    kind: text(task.kind),
    description: text(task.title),
    summary: text(task.error) ?? summary,
    toolCalls: number(task.toolUseCount),
    ...times,
  };
}
