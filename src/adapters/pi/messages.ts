import type { Json, JsonObject } from '../../model/json.js';
import type { FileInfo, Part } from '../../model/parts.js';
import type { Message, RunOutcome, TranscriptMessage } from '../../model/records.js';
import type { Usage } from '../../model/usage.js';
import { fingerprint } from '../shared/fingerprint.js';
import { errorText } from '../shared/http.js';
import { number, object, objects, parseJson, text } from '../shared/read.js';
import { toPromptParts } from './prompt.js';

/** `TOOL_RESULT` and `toolResult` both read as `toolresult`. */
export const plain = (value: unknown): string => (text(value) ?? '').replaceAll('_', '').toLowerCase();

export const toTime = (value: unknown): number | undefined => number(value) ?? number(Date.parse(text(value) ?? ''));

const blocksOf = (content: Json | undefined): JsonObject[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : objects(content);

export const textOf = (content: Json | undefined): string =>
  blocksOf(content)
    .flatMap((block) => text(block.text) ?? [])
    .join('\n');

function toImage({ data, mimeType }: JsonObject): FileInfo {
  const mediaType = text(mimeType) ?? 'image/png';
  return { mediaType, url: `data:${mediaType};base64,${text(data) ?? ''}` };
}

export const imagesOf = (content: Json | undefined): FileInfo[] =>
  blocksOf(content).flatMap((block) => (plain(block.type) === 'image' ? toImage(block) : []));

/** pi gives messages no id, so it is made of what the stream and history both hold. Prompts can share a millisecond. */
export function idOf(message: JsonObject): string | undefined {
  const own = text(message.id ?? message.messageId);
  const time = toTime(message.timestamp);
  if (own || time === undefined) return own;
  return plain(message.role) === 'user' ? `user:${time}:${fingerprint(textOf(message.content))}` : `assistant:${time}`;
}

/** Absent when every count is zero, as on a message that is streaming, aborted or failed. */
export function toUsage(value: unknown): Usage | undefined {
  const usage = object(value);
  const input = number(usage.input ?? usage.inputTokens);
  const output = number(usage.output ?? usage.outputTokens);
  const [reasoning, cacheRead, cacheWrite] = [usage.reasoning, usage.cacheRead, usage.cacheWrite].map(number);
  const cost = number(object(usage.cost).total) || undefined;
  if (input || output || cacheRead || cacheWrite) {
    return { input, output: output && Math.max(0, output - (reasoning ?? 0)), reasoning, cacheRead, cacheWrite, cost };
  }
  const other = number(usage.totalTokens ?? usage.total);
  return other ? { other, cost } : undefined;
}

/** What a compaction or a tool has used, as a model call of its own. */
export function toExtraUsage(value: unknown): Usage | undefined {
  const usage = toUsage(value);
  return usage && { ...usage, calls: 1 };
}

/** pi quotes a provider's reply, as a status and raw JSON. */
export const readable = (error: unknown): string | undefined =>
  text(error)?.replace(/\{.*/s, (body) => errorText(object(parseJson(body))) ?? body);

/** How a run ends if this assistant message is its last. */
export function endingOf({ stopReason, errorMessage }: JsonObject): { outcome: RunOutcome; error?: Message['error'] } {
  const reason = plain(stopReason);
  if (reason === 'error')
    return { outcome: 'failed', error: { message: readable(errorMessage) ?? 'The model failed.' } };
  return { outcome: reason === 'aborted' ? 'cancelled' : 'completed' };
}

/** A block's place in its message is its id, since that is all that a delta names. */
export function toPart(block: JsonObject, id: string): Part | undefined {
  switch (plain(block.type)) {
    case 'text':
      return text(block.text) ? { id, type: 'text', text: block.text as string } : undefined;
    case 'thinking':
      if (block.redacted) return { id, type: 'reasoning', text: '', redacted: true };
      return text(block.thinking) ? { id, type: 'reasoning', text: block.thinking as string } : undefined;
    case 'toolcall':
      return {
        id,
        type: 'tool',
        callId: text(block.id),
        name: text(block.name) ?? '',
        input: block.arguments,
        status: 'pending',
      };
    case 'image':
      return { id, type: 'file', ...toImage(block) };
    default:
      return undefined;
  }
}

/** A finished user or assistant message. */
export function toMessage(message: JsonObject, id: string, storedAt?: number): TranscriptMessage {
  const createdAt = toTime(message.timestamp);
  const parts = blocksOf(message.content).flatMap((block, index) => toPart(block, String(index)) ?? []);
  if (plain(message.role) === 'user') {
    const unpacked = parts.flatMap((part) => (part.type === 'text' ? toPromptParts(part.text, part.id) : part));
    return { id, role: 'user', createdAt, parts: unpacked };
  }
  const duration = number(message.durationMs);
  const cutOff = endingOf(message).outcome !== 'completed';
  return {
    id,
    role: 'assistant',
    createdAt,
    completedAt: createdAt !== undefined && duration !== undefined ? createdAt + duration : storedAt,
    model: text(message.model),
    usage: toUsage(message.usage),
    parts: parts.map((part, index) => {
      // No call of a message that was cut off is ever run.
      if (cutOff && part.type === 'tool') return { ...part, status: 'interrupted' };
      return cutOff && index === parts.length - 1 ? { ...part, interrupted: true } : part;
    }),
  };
}

function toAsidePart(message: JsonObject): Part | undefined {
  switch (plain(message.role)) {
    case 'custom': {
      const [title, detail] = [text(message.customType), textOf(message.content)];
      return message.display ? { id: '0', type: 'marker', kind: 'attachment', title, detail } : undefined;
    }
    case 'branchsummary':
    case 'compactionsummary':
      return { id: '0', type: 'marker', kind: 'compaction', detail: text(message.summary) };
    case 'bashexecution':
      return {
        id: `bash:${toTime(message.timestamp)}`,
        type: 'tool',
        name: 'bash',
        status: message.cancelled ? 'interrupted' : 'completed',
        input: { command: message.command },
        output: message.output,
        exitCode: number(message.exitCode),
      };
    default:
      return undefined;
  }
}

/**
 * A message of another role, if it is for display. An extension's is stored with another time than it streams with, so
 * its id comes from the message that it follows.
 */
export function toAside(message: JsonObject, follows = ''): TranscriptMessage | undefined {
  const part = toAsidePart(message);
  const id = part && `aside:${fingerprint(follows + JSON.stringify(part))}`;
  return part && { id: id!, role: 'assistant', createdAt: toTime(message.timestamp), parts: [part] };
}

/** The result of a compaction, from its event or its entry. */
export function toCompaction({ firstKeptEntryId, tokensBefore, summary, usage }: JsonObject): {
  marker: Part;
  usage?: Usage;
} {
  const id = `compaction:${text(firstKeptEntryId)}:${number(tokensBefore)}`;
  return {
    marker: { id, type: 'marker', kind: 'compaction', detail: text(summary) },
    usage: toExtraUsage(usage),
  };
}
