import type { JsonObject } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import type { RunOutcome } from '../../model/records.js';
import type { Usage } from '../../model/usage.js';
import { errorText } from '../shared/http.js';
import { fromNestedUsage } from '../shared/nested-usage.js';
import { number, object, parseJson, text } from '../shared/read.js';

/** Threads and turns give their times in seconds, where items use milliseconds. */
export const fromSeconds = (value: unknown): number | undefined => {
  const seconds = number(value);
  return seconds === undefined ? undefined : number(seconds * 1000);
};

/** `undefined` while the turn is under way. */
export function outcomeOf({ status }: JsonObject): RunOutcome | undefined {
  if (status === 'inProgress') return undefined;
  return status === 'interrupted' ? 'cancelled' : status === 'failed' ? 'failed' : 'completed';
}

export function toTurnProblem({ message, additionalDetails, codexErrorInfo: info }: JsonObject): Problem {
  const said = text(message) ?? 'The turn failed.';
  // Either a name, or an object with the name as its one key.
  const [name = '', details] = typeof info === 'string' ? [info] : (Object.entries(object(info))[0] ?? []);
  return {
    // It may be a provider's reply, as raw JSON.
    message: [errorText(object(parseJson(said))) ?? said, text(additionalDetails)].filter(Boolean).join('\n'),
    code: /(Budget|[sS]pendLimit|usageLimit)Exceeded$/.test(name) ? 'budget-limit' : undefined,
    status: number(object(details).httpStatusCode),
  };
}

export const problemOf = (turn: JsonObject): Problem | undefined =>
  turn.status === 'failed' ? toTurnProblem(object(turn.error)) : undefined;

/** Codex counts cached tokens within the input, and reasoning within the output. */
export function toUsage(counts: JsonObject): Usage {
  const count = (name: string): number => number(counts[`${name}Tokens`]) ?? 0;
  return fromNestedUsage({
    input: count('input'),
    output: count('output'),
    reasoning: count('reasoningOutput'),
    cacheRead: count('cachedInput'),
    cacheWrite: count('cacheWriteInput'),
  })!;
}
