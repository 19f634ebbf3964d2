import type { JsonObject } from '../../model/json.js';
import type { SessionState } from '../../model/state.js';
import type { Task } from '../../model/workspace.js';
import { number, object, objects, required, text } from '../shared/read.js';
import { cardStatus, findCall } from './parts.js';
import type { CscTranslator } from './translator.js';

/** csc gives these items no type, so whatever has a name is a phase. */
function toPhases(progress: unknown): Task['phases'] {
  const phases = objects(progress).flatMap(({ title, name, label, status, state }) => {
    const shown = text(title ?? name ?? label);
    return shown ? [{ title: shown, status: text(status ?? state) }] : [];
  });
  return phases.length ? phases : undefined;
}

/** Any `task.*` event, or an item of the list of tasks. */
export function updateTask(translator: CscTranslator, session: SessionState, data: JsonObject): void {
  const id = required(data, 'taskID');
  const callId = text(data.toolUseID) ?? session.tasks.get(id)?.callId;
  const childId = translator.children.get(callId ?? '');
  const status = (['completed', 'failed', 'stopped'] as const).find((known) => known === data.status) ?? 'running';
  const tokens = number(object(data.usage).total_tokens);
  const usage = tokens ? { other: tokens } : undefined;
  translator.emit(session, {
    type: 'task.update',
    id,
    status,
    callId,
    // While it runs, this field says what it is doing.
    description: session.tasks.get(id)?.description ?? (text(data.description) || text(data.workflowName)),
    kind: text(data.taskType)?.replace(/^local_/, ''),
    summary: text(data.summary),
    phases: toPhases(data.workflowProgress),
    toolCalls: number(object(data.usage).tool_uses),
    // A subagent's card counts its own.
    usage: childId ? undefined : usage,
    ...(number(data.startTime) && { startedAt: number(data.startTime), endedAt: number(data.endTime) }),
  });
  if (!childId || !session.subagents.get(childId)) return;
  translator.emit(session, {
    type: 'subagent.update',
    messageId: '',
    id: childId,
    status: cardStatus(session.tasks.get(id) ?? { status }),
    activity: text(data.description),
    usage,
    ...(status !== 'running' && { [status === 'failed' ? 'error' : 'result']: text(data.summary) }),
  });
}

/** Gives the agent that a session has just started its card. Shells and workflows get an empty session too. */
export function adoptChild(translator: CscTranslator, parent: SessionState, id: string): void {
  const task = translator.newestTask.get(parent) ?? {};
  const call = findCall(parent, task.toolUseID);
  if ((task.taskType ?? 'local_agent') !== 'local_agent') return;
  const messageId = call?.messageId ?? translator.homeFor(parent);
  if (typeof task.toolUseID === 'string') translator.children.set(task.toolUseID, id);
  if (call) translator.emit(parent, { type: 'tool.update', messageId, partId: call.part.id, hidden: true });
  translator.emit(parent, {
    type: 'subagent.update',
    messageId,
    id,
    title: text(task.description),
    prompt: text(task.prompt),
    role: text(object(call?.part.input).subagent_type),
  });
}
