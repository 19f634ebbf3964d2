import type { JsonObject } from '../../model/json.js';
import { isUnderway, type Part, type SubagentPart, type ToolPart, type ToolStatus } from '../../model/parts.js';
import { number, object, objects, required, text } from '../shared/read.js';
import { toFile, toParts } from './messages.js';
import { toAnswers, toQuestions } from './requests.js';

const kinds = new Map([
  ['bash', 'terminal'],
  ['webfetch', 'fetch'],
  ['websearch', 'search'],
  ['apply_patch', 'edit'],
  ...['read', 'glob', 'grep', 'edit', 'write', 'question'].map((name) => [name, name] as const),
]);

/** The server has two end states. The rest are told by their text and metadata. */
function toStatus(name: string, state: JsonObject, metadata: JsonObject): ToolStatus {
  if (state.status === 'error') {
    if (metadata.interrupted || state.error === 'Task cancelled') return 'interrupted';
    return /^The user (rejected|dismissed|has specified a rule)/.test(text(state.error) ?? '') ? 'denied' : 'error';
  }
  if (state.status !== 'completed') return state.status === 'running' ? 'running' : 'pending';
  if (metadata.exit === null) return text(state.output)?.includes('exceeding timeout') ? 'timeout' : 'interrupted';
  return name === 'invalid' ? 'error' : 'completed';
}

function toSubagent(id: string, { status, input, output, error, startedAt, endedAt }: ToolPart): SubagentPart {
  const { description, prompt, subagent_type: role } = object(input);
  const result = text(output);
  return {
    id,
    type: 'subagent',
    status:
      status === 'error' ? 'failed' : status === 'completed' ? status : endedAt === undefined ? 'running' : 'cancelled',
    title: text(description),
    prompt: text(prompt),
    role: text(role),
    result: result?.match(/<task_result>(.*)<\/task_result>/s)?.[1]?.trim() ?? result,
    error: status === 'error' ? error : undefined,
    startedAt,
    endedAt,
  };
}

/** A tool part, then the card that stands for it if it has one. `children` remembers each task's child session. */
function toToolParts(part: JsonObject, children: Map<string, string>): Part[] {
  const id = required(part, 'id');
  const name = required(part, 'tool');
  const state = object(part.state);
  const metadata = object(state.metadata);
  const input = object(state.input);
  const time = object(state.time);
  const status = toStatus(name, state, metadata);
  // A task that fails may lose the metadata that named its child.
  const child = name === 'task' ? (text(metadata.sessionId) ?? children.get(id)) : undefined;
  const tool: ToolPart = {
    id,
    type: 'tool',
    name,
    status,
    callId: text(part.callID),
    kind: kinds.get(name),
    title: text(state.title) || undefined,
    input: status === 'pending' ? undefined : input,
    // The output of `read` is tagged for the model.
    output: text(object(metadata.display).text) ?? text(state.output) ?? text(metadata.output),
    error: text(name === 'invalid' ? input.error : state.error),
    exitCode: number(metadata.exit),
    diff: text(metadata.diff),
    created: metadata.exists === false || undefined,
    matches: number(metadata.matches ?? metadata.count),
    files: state.attachments ? objects(state.attachments).map(toFile) : undefined,
    startedAt: number(time.start),
    endedAt: number(time.end),
    // Without a card to stand for it, a call that went wrong must show itself.
    hidden: name === 'task' || name === 'todowrite' ? !!child || state.status !== 'error' : undefined,
  };
  if (child) {
    children.set(id, child);
    return [tool, toSubagent(child, tool)];
  }
  if (name !== 'question' || isUnderway(status) || status === 'error') return [tool];
  const answers = status === 'completed' ? toAnswers(metadata.answers) : undefined;
  const questions = toQuestions(input.questions);
  const outcome = answers ? 'answered' : 'cancelled';
  return [tool, { id: `question:${tool.callId ?? id}`, type: 'question', questions, answers, outcome }];
}

export const toAnyParts = (part: JsonObject, children: Map<string, string>): Part[] | undefined =>
  part.type === 'tool' ? toToolParts(part, children) : toParts(part);
