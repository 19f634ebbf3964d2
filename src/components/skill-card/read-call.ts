import { parse } from 'partial-json';
import { isObject, type Json } from '../../model/json.js';
import { isUnderway, type ToolCall } from '../../model/parts.js';
import { argument, cleanFile } from '../../model/selectors/arguments.js';

export { argument, keyOf, type Argument } from '../../model/selectors/arguments.js';

/** Input that is still streaming is parsed on every draw, so only this much of it is. */
const PARTIAL_LENGTH = 32_000;

const TEXTS = 'name callId kind label title inputText diff step detail'.split(' ');
const COUNTS = 'matches outputLines percent tokens cost durationMs startedAt endedAt'.split(' ');

/** A call without the fields that have the wrong type, since hosts and generic backends may send anything. */
export function cleanCall(call: ToolCall): ToolCall {
  const clean: Record<string, unknown> = { ...call };
  for (const key of TEXTS) if (typeof clean[key] !== 'string') delete clean[key];
  for (const key of COUNTS) if (!Number.isFinite(clean[key]) || (clean[key] as number) < 0) delete clean[key];
  const error: unknown = call.error;
  const message = (error as Error | undefined)?.message ?? error;
  return {
    ...clean,
    name: (clean.name as string | undefined) ?? '',
    status: call.status,
    exitCode: Number.isInteger(call.exitCode) ? call.exitCode : undefined,
    error: typeof message === 'string' ? message : message ? JSON.stringify(message) : undefined,
    files: Array.isArray(call.files) ? call.files.filter(isObject).map(cleanFile) : undefined,
  };
}

/** A call's input, or as much of it as has arrived. Arguments sent as JSON text are parsed. */
export function inputOf({ input, inputText, status }: ToolCall): Json | undefined {
  const isBlank = input == null || (isObject(input) && !Object.keys(input).length);
  const given = isBlank ? inputText : input;
  if (typeof given !== 'string' || !/^\s*\{/.test(given)) return given;
  try {
    if (!isBlank) return JSON.parse(given) as Json;
    return parse(isUnderway(status) ? given.slice(0, PARTIAL_LENGTH) : given) as Json;
  } catch {
    return given;
  }
}

/** The one argument that says most about a call. */
export function keyArgument(input: Json | undefined): string | undefined {
  if (typeof input === 'string') return input;
  if (!isObject(input)) return undefined;
  const known = (['command', 'url', 'pattern', 'path', 'summary'] as const).map((name) => argument(input, name));
  const question = Array.isArray(input.questions) ? argument(input.questions[0] as Json, 'summary') : undefined;
  return [...known, question, ...Object.values(input)].find(
    (value): value is string => !!value && typeof value === 'string',
  );
}

/** A result's text, where it is text or nothing but text blocks. */
export function outputText(output: Json | undefined): string | undefined {
  if (typeof output === 'string') return output;
  const blocks: unknown = isObject(output) && Object.keys(output).length === 1 ? output.content : output;
  if (typeof blocks === 'string') return blocks;
  if (!Array.isArray(blocks) || !blocks.length) return undefined;
  const texts = blocks.map((block) => (isObject(block) && block.type === 'text' ? block.text : undefined));
  return texts.every((text) => typeof text === 'string') ? texts.join('\n') : undefined;
}
