import type { JsonObject } from '../../model/json.js';
import { isProse, isUnderway, type Part } from '../../model/parts.js';
import { isActive, type TranscriptMessage } from '../../model/records.js';
import { tolerate } from '../shared/frames.js';
import { number, objects, required } from '../shared/read.js';
import { toPromptParts } from './prompt.js';
import type { Thread } from './thread.js';
import { fromSeconds, outcomeOf, problemOf } from './turns.js';

type Draft = TranscriptMessage & { parts: Part[] };

/** History lists items that overlap in the order that they ended, where the stream showed them as they started. */
function inStartOrder(items: JsonObject[]): JsonObject[] {
  const isTimed = items.every(({ startedAtMs }) => typeof startedAtMs === 'number');
  return isTimed ? items.sort((a, b) => (a.startedAtMs as number) - (b.startedAtMs as number)) : items;
}

/** Text that a stop, a failure or a further prompt cut off is not in history, but the reader has seen it. */
function cutText({ session, doneItems }: Thread, messageId: string): Part[] {
  const seen = session.messages.get(messageId)?.parts.values() ?? [];
  return seen.filter((part) => isProse(part) && part.interrupted && !doneItems.has(part.id));
}

function toMessages(thread: Thread, turn: JsonObject): TranscriptMessage[] {
  const turnId = required(turn, 'id');
  const outcome = outcomeOf(turn);
  const items = inStartOrder(objects(turn.items));
  const startOf = (item: JsonObject): number | undefined => number(item.startedAtMs) ?? fromSeconds(turn.startedAt);
  let reply: Draft = { id: `reply:${turnId}`, role: 'assistant', createdAt: startOf(items[0] ?? {}), parts: [] };
  const drafts = [reply];
  for (const item of items) {
    tolerate(thread.translator.link.dispatch, item, () => {
      const createdAt = startOf(item);
      if (item.type === 'userMessage') {
        const id = thread.notePrompt(item, turnId);
        reply = { id: `reply:${id}`, role: 'assistant', createdAt, parts: [] };
        return void drafts.push({ id, role: 'user', createdAt, queued: false, parts: toPromptParts(item) }, reply);
      }
      const partId = required(item, 'id');
      const guessed = thread.homes.get(partId) ?? reply.id;
      if (guessed !== reply.id) thread.emit({ type: 'part.remove', messageId: guessed, partId });
      thread.homes.set(partId, reply.id);
      for (const part of thread.partsOf(item, item.status !== 'inProgress') ?? []) {
        const isLeft = outcome && part.type === 'tool' && isUnderway(part.status);
        reply.parts.push(isLeft ? { ...part, status: 'interrupted' } : part);
      }
    });
  }
  if (outcome) thread.retireTexts(turnId, outcome !== 'completed');
  for (const { id, parts } of drafts) parts.push(...cutText(thread, id));
  // A reply with no items may still hold a retry, a receipt or usage.
  const messages: TranscriptMessage[] = drafts.filter(
    ({ id, parts }) => parts.length || thread.session.messages.get(id),
  );
  const last = messages.pop();
  if (!last) return [];
  const startedAt = startOf(items[0] ?? {});
  const duration = number(turn.durationMs);
  const completedAt = startedAt && duration !== undefined ? startedAt + duration : fromSeconds(turn.completedAt);
  return [...messages, outcome ? { ...last, outcome, error: problemOf(turn), completedAt } : last];
}

/** Applies a page of turns, oldest first, and gives the ids of the subagents in it. */
export function restoreTurns(thread: Thread, turns: JsonObject[], cursor?: string, older = false): string[] {
  const latest = older ? undefined : turns.at(-1);
  const run = thread.session.run.get();
  const missedEnd = turns.find((turn) => isActive(run) && turn.id === run.id && outcomeOf(turn));
  // The end of a run marks the last message, which must still be that run's.
  if (missedEnd && missedEnd !== latest) thread.endTurn(missedEnd);
  if (latest && !outcomeOf(latest)) thread.startTurn(latest);
  const messages = turns.flatMap((turn) => toMessages(thread, turn));
  thread.emit({ type: 'history', messages, cursor, older });
  for (const turn of turns) if (outcomeOf(turn)) thread.endedTurns.add(required(turn, 'id'));
  if (latest && latest === missedEnd) thread.endTurn(latest);
  else if (latest && outcomeOf(latest) && !isActive(thread.session.run.get())) thread.reportEnd(latest);
  thread.reportChanges();
  return [
    ...new Set(messages.flatMap(({ parts }) => parts.flatMap(({ id, type }) => (type === 'subagent' ? id : [])))),
  ];
}
