import type { JsonObject } from '../../model/json.js';
import type { SubagentPart, SubagentStatus } from '../../model/parts.js';
import { number, object, required, text, texts } from '../shared/read.js';

/** The states of the first generation, and the activities of the second. */
const statuses = new Map<unknown, SubagentStatus>([
  ['pendingInit', 'running'],
  ['running', 'running'],
  ['started', 'running'],
  ['interacted', 'running'],
  ['completed', 'completed'],
  ['interrupted', 'cancelled'],
  ['errored', 'failed'],
  ['shutdown', 'closed'],
  ['notFound', 'closed'],
]);

/** A call reports the state from before it, so what the call did is read from its name. */
function statusAfter({ tool, status }: JsonObject, before: SubagentStatus | undefined): SubagentStatus | undefined {
  if (status === 'inProgress' || before === 'failed' || before === 'closed') return before;
  if (tool === 'closeAgent') return 'closed';
  return status === 'completed' && (tool === 'sendInput' || tool === 'followupTask') ? 'running' : before;
}

/** What an item says of each child that it names. `pending` stands for nothing new, since a card never returns to it. */
export function toCards(item: JsonObject): SubagentPart[] {
  const card = (id: string, status: SubagentStatus = 'pending', starts = false): SubagentPart => ({
    id,
    type: 'subagent',
    status,
    startedAt: starts ? number(item.startedAtMs) : undefined,
    endedAt: status === 'completed' || status === 'cancelled' ? number(item.completedAtMs) : undefined,
  });
  if (item.type === 'subAgentActivity') {
    const id = required(item, 'agentThreadId');
    return [{ ...card(id, statuses.get(item.kind), item.kind === 'started'), path: text(item.agentPath) }];
  }
  if (item.type !== 'collabAgentToolCall') return [];
  const states = new Map(Object.entries(object(item.agentsStates)));
  const spawns = item.tool === 'spawnAgent';
  return [...new Set([...texts(item.receiverThreadIds), ...states.keys()])].map((id) => {
    const { status, message } = object(states.get(id));
    return {
      ...card(id, statusAfter(item, statuses.get(status)) ?? (spawns ? 'running' : undefined), spawns),
      // A later call's prompt is a further message, and not the task.
      prompt: spawns ? text(item.prompt) : undefined,
      [status === 'errored' ? 'error' : 'result']: text(message),
    };
  });
}
