import type { JsonObject } from '../../model/json.js';
import type { ToolCall, ToolPart, ToolStatus } from '../../model/parts.js';
import { decisionKey } from '../../model/reducers/requests.js';
import type { SessionState } from '../../model/state.js';
import { number, object, objects, text } from '../shared/read.js';
import { imagesOf, textOf } from './messages.js';

// Every failure sets `isError`. Only the last line of its text says which it was.
const EXIT = /^Command exited with code (-?\d+)$/;
const FAILURES: readonly [ToolStatus, RegExp][] = [
  ['timeout', /^Command timed out after /],
  ['interrupted', /^(Command|Operation|This operation was) aborted$/],
  ['denied', /^(Tool execution was blocked|(The )?user (declined|denied|rejected)|(Blocked|Denied) by (the )?user)/i],
];

/** A call's result, from `tool_execution_end` or from the `toolResult` message that repeats it. */
export function toResult(record: JsonObject, session: SessionState): Partial<ToolCall> {
  const result = typeof record.result === 'string' ? { content: record.result } : object(record.result ?? record);
  const details = object(result.details);
  const output = textOf(result.content);
  const lastLine = output.slice(output.lastIndexOf('\n') + 1);
  const exitCode = record.isError ? number(Number(EXIT.exec(lastLine)?.[1])) : undefined;
  const files = imagesOf(result.content);

  let status: ToolStatus = 'completed';
  if (record.timedOut) status = 'timeout';
  else if (record.isError) {
    const wasDenied =
      exitCode === undefined && session.memory.get(decisionKey(text(record.toolCallId) ?? '')) === 'deny';
    status = wasDenied ? 'denied' : (FAILURES.find(([, pattern]) => pattern.test(lastLine))?.[0] ?? 'error');
  }
  // What a command printed before it failed is output, not an error message.
  const split = !!record.isError && lastLine.startsWith('Command ');
  const printed = split ? output.slice(0, -lastLine.length).replace(/\n\n$/, '') : output;
  return {
    status,
    ...(record.isError && !split ? { error: output } : { output: printed }),
    ...(split && exitCode === undefined && { error: lastLine }),
    exitCode,
    diff: text(details.patch),
    files: files.length ? files : undefined,
    durationMs: number(record.durationMs),
    outputLines: number(record.outputLines ?? record.lineCount),
  };
}

/** The calls that a tool made itself, which stream like any other. Its result keeps them without their output. */
export const toNestedCalls = ({ nestedCalls }: JsonObject, session: SessionState): ToolPart[] =>
  objects(object(nestedCalls).calls).flatMap((call) => {
    const callId = text(call.id);
    if (callId === undefined) return [];
    return {
      id: callId,
      type: 'tool',
      callId,
      name: text(call.name) ?? '',
      input: call.arguments,
      status: call.status === 'ok' ? 'completed' : 'interrupted',
      ...(call.status === 'error' && toResult({ toolCallId: callId, isError: true, content: call.error }, session)),
      durationMs: number(call.durationMs),
    };
  });
