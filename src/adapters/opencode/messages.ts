import type { JsonObject } from '../../model/json.js';
import type { FileInfo, Part } from '../../model/parts.js';
import type { Problem } from '../../model/problem.js';
import type { Message, RunOutcome } from '../../model/records.js';
import { totalTokens, type Usage } from '../../model/usage.js';
import { errorText } from '../shared/http.js';
import { number, object, required, text } from '../shared/read.js';

/** What a message or a session has used. A model call reports zeros until it ends. */
export function toUsage({ tokens, cost }: JsonObject): Usage | undefined {
  const { input, output, reasoning, cache } = object(tokens);
  const usage = {
    input: number(input),
    output: number(output),
    reasoning: number(reasoning),
    cacheRead: number(object(cache).read),
    cacheWrite: number(object(cache).write),
    cost: number(cost),
  };
  return totalTokens(usage) ? usage : undefined;
}

/** How an error ends a run. The user's own stop arrives as one, and is no failure. */
export function toEnding(reported: unknown): { outcome: RunOutcome; error?: Problem } {
  const error = object(reported);
  if (error.name === 'MessageAbortedError') return { outcome: 'cancelled' };
  const message = errorText(error) ?? text(error.name) ?? 'Unknown error';
  return { outcome: 'failed', error: { message: message.replace(/\n\s+at .*/s, '') } };
}

export function toMessage(info: JsonObject): Message {
  const time = object(info.time);
  return {
    id: required(info, 'id'),
    role: info.role === 'user' ? 'user' : 'assistant',
    createdAt: number(time.created),
    completedAt: number(time.completed),
    model: text(info.modelID),
    agent: text(info.agent),
    usage: toUsage(info),
    ...(info.error ? toEnding(info.error) : {}),
  };
}

/** What a part other than a tool shows as: nothing for bookkeeping, and `undefined` for an unknown type. */
export function toParts(part: JsonObject): Part[] | undefined {
  const id = required(part, 'id');
  const type = required(part, 'type');
  const { start, end } = object(part.time);
  switch (type) {
    case 'text':
    case 'reasoning':
      return [
        {
          id,
          type,
          text: required(part, 'text'),
          streaming: start === undefined ? undefined : end === undefined,
          hidden: part.synthetic ? true : undefined,
          startedAt: number(start),
          endedAt: number(end),
        },
      ];
    case 'file':
      return [{ id, type, ...toFile(part) }];
    case 'compaction':
    case 'subtask':
      return [{ id, type: 'marker', kind: type, title: text(part.description), detail: text(part.prompt) }];
  }
  return /^(step-.*|patch|snapshot|agent|retry)$/.test(type) ? [] : undefined;
}

export function toFile(file: JsonObject): FileInfo {
  return { name: text(file.filename), mediaType: text(file.mime), url: text(file.url) };
}
