import type { JsonObject } from '../../model/json.js';
import { isUnderway, type Part } from '../../model/parts.js';
import type { Message, TranscriptMessage } from '../../model/records.js';
import { addUsage, totalTokens } from '../../model/usage.js';
import { object, text } from '../shared/read.js';
import { endingOf, idOf, plain, toAside, toCompaction, toMessage, toTime } from './messages.js';
import { toResult } from './tools.js';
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

function gather({ session }: Translator, entries: readonly JsonObject[], page: string): Stored[] {
  const stored: Stored[] = [];
  const calls = new Map<unknown, [Part[], number]>();
  let follows: string | undefined;
  for (const entry of entries) {
    const message = messageIn(entry);
    const role = plain(message.role);
    if (role === 'user' || role === 'assistant') {
      follows = idOf(message) ?? text(entry.id) ?? `stored:${page}:${stored.length}`;
      const { parts: fixed, ...info } = toMessage(message, follows, toTime(entry.timestamp));
      const parts = [...fixed];
      stored.push({ info, parts, source: role === 'assistant' ? message : undefined });
      parts.forEach((part, index) => part.type === 'tool' && calls.set(part.callId, [parts, index]));
    } else if (role === 'toolresult') {
      const result = toResult(message, session);
      const [parts, index] = calls.get(message.toolCallId) ?? [];
      const [id = '', name = ''] = [text(message.toolCallId), text(message.toolName)];
      if (parts) parts[index!] = { ...parts[index!], ...result } as Part;
      // The call is not on record, or is on the page before.
      else {
        const part = { id, type: 'tool', name, status: 'completed', ...result } as const;
        stored.push({ info: { id: `result:${id}`, role: 'assistant' }, parts: [part] });
      }
    } else if (entry.type === 'compaction') {
      const home = stored.findLast(({ info }) => info.role === 'assistant');
      const { marker, usage } = toCompaction(entry);
      home?.parts.push(marker);
      if (home)
        home.info = { ...home.info, usage: addUsage(home.info.usage && { calls: 1, ...home.info.usage }, usage) };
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
  if (measured?.info.usage && measured.parts.at(-1)?.type !== 'marker') {
    translator.emit({ type: 'usage.update', context: { used: totalTokens(measured.info.usage), estimated: false } });
  }
}
