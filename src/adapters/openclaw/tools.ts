import type { Json, JsonObject } from '../../model/json.js';
import type { Part, ToolPart, ToolStatus } from '../../model/parts.js';
import { number, object, parseJson, text } from '../shared/read.js';
import { textOf } from './blocks.js';
import { toAnswers, toQuestions } from './requests.js';

const kinds = new Map([
  ['exec', 'terminal'],
  ['apply_patch', 'edit'],
  ['web_fetch', 'fetch'],
  ['web_search', 'search'],
  ['ask_user', 'question'],
  ...['read', 'edit', 'write'].map((name) => [name, name] as const),
]);

/** Less common tools run inside this one, so each of their calls is reported twice. */
const WRAPPER = 'tool_call';
const SUBAGENT_TOOLS = ['sessions_spawn', 'sessions_yield', 'subagents', 'agents_wait'];

/** A call that the model made itself. Prose is named after the one that it follows. */
export const isDirectCall = (partId: string): boolean => partId.startsWith('call:');

export function startCall(callId: string, name: string, input: Json | undefined, parentId?: unknown): ToolPart {
  // A subagent's calls name no parent, but their ids tell.
  const isNested = !!parentId || callId.startsWith('tool_search_code:');
  // A progress card with only a note has no todo card to stand for it.
  const hasCard = name === 'progress_card' ? !!object(input).plan : name === WRAPPER || SUBAGENT_TOOLS.includes(name);
  const id = `${isNested ? 'nested' : 'call'}:${callId}`;
  return {
    id,
    type: 'tool',
    callId,
    name,
    status: 'running',
    kind: kinds.get(name),
    input,
    hidden: hasCard || undefined,
  };
}

/** History drops most details, but many tools repeat them as JSON at the end of their text. */
function detailsOf(result: JsonObject, output: string): JsonObject {
  const repeated = output.endsWith('}') ? parseJson(output.slice(output.lastIndexOf('\n{') + 1)) : undefined;
  return { ...object(repeated), ...object(result.details) };
}

function toStatus(output: string, details: JsonObject): ToolStatus {
  if (output.startsWith('Exec denied')) return 'denied';
  if (details.timedOut || /^Command timed out/m.test(output)) return 'timeout';
  return /^(Aborted$|Skipped to process|\[openclaw\] missing tool result)/.test(output) ? 'interrupted' : 'error';
}

function toCards(call: ToolPart, details: JsonObject): Part[] {
  const input = object(call.input);
  const child = text(details.childSessionKey);
  if (call.name === 'sessions_spawn' && child) {
    // Spawning returns at once, and says nothing of how the work goes.
    const [label, prompt, role] = [input.label, input.task, input.agentId].map(text);
    return [{ id: child, type: 'subagent', status: 'pending', label, prompt, role }];
  }
  const questions = call.name === 'ask_user' ? toQuestions(input.questions) : [];
  if (!questions.length) return [];
  const answers = toAnswers(questions, details);
  const outcome = answers ? 'answered' : details.status === 'expired' ? 'expired' : 'cancelled';
  return [{ id: `question:${call.callId}`, type: 'question', questions, answers, outcome }];
}

/** A call with its result, then the card that stands for it if it has one. `wraps` says that it ran a nested call. */
export function endCall(call: ToolPart, result: JsonObject, wraps: boolean): [ToolPart, ...Part[]] {
  const output = textOf(result, '\n');
  const details = detailsOf(result, output);
  const refused = call.name === 'sessions_spawn' && !details.childSessionKey && !!details.error;
  const failed = !!(result.isError ?? result.is_error) || refused;
  const status = failed ? toStatus(output, details) : 'completed';
  // A command that fails is no error to the Gateway, and history has its code only in words.
  const exitText = /\(Command exited with code (\d+)\)$/.exec(output.slice(-50))?.[1];
  const isExec = call.name === 'exec' && !failed;
  const ended: ToolPart = {
    ...call,
    status,
    // What a wrapper returns is a copy, and answers have their receipt, where secret ones are masked.
    output: failed || call.name === WRAPPER || call.name === 'ask_user' ? undefined : output,
    error: failed && status !== 'interrupted' ? (text(details.error) ?? output) : undefined,
    exitCode: isExec ? (number(details.exitCode) ?? (exitText ? Number(exitText) : undefined)) : undefined,
    durationMs: isExec ? number(details.durationMs) : undefined,
    diff: text(object(result.details).patch),
    // Without a card to stand for it, a call that went wrong must show itself.
    hidden: call.hidden && (status !== 'error' || wraps),
  };
  return [ended, ...(failed ? [] : toCards(call, details))];
}
