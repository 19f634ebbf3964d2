import type { JsonObject } from '../../model/json.js';
import { isUnderway, type Part } from '../../model/parts.js';
import type { Message, TranscriptMessage } from '../../model/records.js';
import { addUsage, totalTokens, type Usage } from '../../model/usage.js';
import { object, text } from '../shared/read.js';
import { endingOf, idOf, plain, toAside, toCompaction, toExtraUsage, toMessage, toTime, toUsage } from './messages.js';
import { toNestedCalls, toResult } from './tools.js';
import type { Translator } from './translator.js';

interface Stored {
  info: Message;
  readonly parts: Part[];
  /** Set for an assistant's own message. */
  readonly source?: JsonObject;
}

/** An entry's message. An item that is not an entry is the message itself. */
export function messageIn(entry: JsonObject): JsonObject {
  if (entry.type === 'custom_message') return { ...entry, role: 'custom' };
  if (entry.type === 'branch_summary') return { ...entry, role: 'branchSummary' };
  return entry.role ? entry : object(entry.message);
}

function charge(item: Stored, usage: Usage | undefined): void {
  const { info } = item;
  if (usage) item.info = { ...info, usage: addUsage(info.usage && { calls: 1, ...info.usage }, usage) };
}

function gather({ session }: Translator, entries: readonly JsonObject[], page: string): Stored[] {
  const stored: Stored[] = [];
  const calls = new Map<unknown, [Stored, number]>();
  let follows: string | undefined;
  for (const entry of entries) {
    const message = messageIn(entry);
    const role = plain(message.role);
    if (role === 'user' || role === 'assistant') {
      follows = idOf(message) ?? text(entry.id) ?? `stored:${page}:${stored.length}`;
      const { parts: fixed, ...info } = toMessage(message, follows, toTime(entry.timestamp));
      const parts = [...fixed];
      const item = { info, parts, source: role === 'assistant' ? message : undefined };
      stored.push(item);
      parts.forEach((part, index) => part.type === 'tool' && calls.set(part.callId, [item, index]));
    } else if (role === 'toolresult') {
      const result = toResult(message, session);
      const [caller, index = 0] = calls.get(message.toolCallId) ?? [];
      const [id = '', name = ''] = [text(message.toolCallId), text(message.toolName)];
      if (caller) {
        caller.parts[index] = { ...caller.parts[index], ...result } as Part;
        caller.parts.push(...toNestedCalls(message, session));
        charge(caller, toExtraUsage(message.usage));
      } else {
        // The call is not on record, or is on the page before.
        const part = { id, type: 'tool', name, status: 'completed', ...result } as const;
        stored.push({ info: { id: `result:${id}`, role: 'assistant' }, parts: [part] });
      }
    } else if (entry.type === 'compaction') {
      const home = stored.findLast(({ info }) => info.role === 'assistant');
      const { marker, usage } = toCompaction(entry);
      home?.parts.push(marker);
      if (home) charge(home, usage);
    } else {
      const aside = toAside(message, follows);
      if (!aside) continue;
      const { parts, ...info } = aside;
      stored.push({ info, parts: [...parts] });
    }
  }
  return stored;
}

/** History marks neither the ends of runs nor retries. Both follow from what comes after a message. */
function conclude(stored: readonly Stored[], goesOn: boolean): TranscriptMessage[] {
  const turns = stored.filter(({ info, source }) => source || info.role === 'user');
  let attempt = 0;
  turns.forEach((item, index) => {
    const { info, parts, source } = item;
    const next = turns[index + 1];
    if (!source) return void (attempt = 0);
    const { outcome, error } = endingOf(source);
    const isOpen = !next && goesOn;
    const unanswered = parts.some((part) => part.type === 'tool' && isUnderway(part.status));
    parts.forEach((part, at) => {
      if (part.type !== 'tool' || !isUnderway(part.status)) return;
      parts[at] = { ...part, status: isOpen ? 'running' : 'interrupted' };
    });
    if (!error) attempt = 0;
    else if (next?.source && !parts.some(({ type }) => type === 'marker')) {
      const status = endingOf(next.source).error && !next.parts.length ? 'failed' : 'completed';
      parts.push({ id: `retry:${parts.length}`, type: 'retry', status, attempt: ++attempt, reason: error.message });
    }
    // A queued prompt was written before the answer that it follows had ended.
    const steers = !!next && !unanswered && plain(source.stopReason) === 'tooluse';
    const wasQueued = outcome === 'completed' && (steers || (next?.info.createdAt ?? NaN) < (info.completedAt ?? NaN));
    if (isOpen || next?.source || wasQueued) return;
    item.info = { ...info, outcome: unanswered ? 'cancelled' : outcome, error };
  });
  return stored.map(({ info, parts }) => ({ ...info, parts }));
}

interface Page {
  /** The run of the last message has not ended. */
  readonly goesOn: boolean;
  readonly cursor?: string;
  readonly older?: boolean;
}

/** Dispatches session entries, or bare messages, oldest first. */
export function restoreHistory(translator: Translator, entries: readonly JsonObject[], page: Page): void {
  const { cursor, older, goesOn } = page;
  const stored = gather(translator, entries, cursor ?? '');
  translator.emit({ type: 'history', messages: conclude(stored, goesOn), cursor, older });
  if (older) return;
  const last = stored.findLast(({ info, source }) => source || info.role === 'user');
  translator.ending = endingOf(last?.source ?? {});
  const measured = stored.findLast(({ info, parts }) => info.usage || parts.at(-1)?.type === 'marker');
  // What a compaction left is not stored, and the count from before it would mislead.
  const usage = measured?.parts.at(-1)?.type !== 'marker' && toUsage(measured?.source?.usage);
  if (usage) {
    translator.emit({ type: 'usage.update', context: { used: totalTokens(usage), estimated: false } });
  }
}
