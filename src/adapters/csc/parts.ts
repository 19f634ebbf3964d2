import type { JsonObject } from '../../model/json.js';
import { isUnderway, type Part, type SubagentPart, type ToolPart } from '../../model/parts.js';
import { decisionKey } from '../../model/reducers/requests.js';
import type { SessionState } from '../../model/state.js';
import type { Task } from '../../model/workspace.js';
import { toAnyParts } from '../opencode/tools.js';
import { object, texts } from '../shared/read.js';
import type { CscTranslator } from './translator.js';

export function findCall(
  session: SessionState | undefined,
  callId: unknown,
): { messageId: string; part: ToolPart } | undefined {
  const ref = typeof callId === 'string' ? session?.tools.get(callId) : undefined;
  const part = ref?.message.parts.get(ref.partId);
  return ref && part?.type === 'tool' ? { messageId: ref.message.info.get().id, part } : undefined;
}

export const cardStatus = ({ status }: Pick<Task, 'status'>): SubagentPart['status'] =>
  status === 'stopped' ? 'cancelled' : status;

function refineTool(session: SessionState, tool: ToolPart, source: JsonObject, hasCard: boolean): ToolPart {
  const state = object(source.state);
  const input = object(state.input);
  const wasDenied = tool.error === 'Denied' || session.memory.get(decisionKey(tool.id)) === 'deny';
  // A new file is reported as an edit.
  const writes = tool.name === 'edit' && 'content' in { ...object(findCall(session, tool.id)?.part.input), ...input };
  return {
    ...tool,
    status: tool.status === 'error' && wasDenied ? 'denied' : tool.status,
    kind: writes ? 'write' : tool.name === 'askuserquestion' ? 'question' : tool.kind,
    // A result may come with an empty input, and a title that only repeats the tool's name.
    input: Object.keys(input).length ? input : undefined,
    title: input.description ? tool.title : undefined,
    step: texts(state.progress).at(-1),
    hidden: tool.name === 'task' ? hasCard || isUnderway(tool.status) : tool.hidden,
  };
}

/** What a part shows as. A tool part must have its call's id as its own. */
export function toCscParts(translator: CscTranslator, session: SessionState, source: JsonObject): Part[] | undefined {
  const parts = toAnyParts(source, translator.children);
  return parts?.map((part) => {
    if (part.type === 'reasoning') return { ...part, redacted: source.redacted === true || undefined };
    if (part.type === 'tool') return refineTool(session, part, source, parts.length > 1);
    if (part.type !== 'subagent') return part;
    const task = session.tasks.values().find(({ callId }) => callId === source.id);
    if (!task) return part;
    // The call that starts an agent in the background returns long before the agent does.
    const ending = task.status === 'running' && { result: undefined, endedAt: undefined };
    return { ...part, status: cardStatus(task), ...ending };
  });
}
