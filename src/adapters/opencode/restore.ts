import type { JsonObject } from '../../model/json.js';
import { isProse, type Part } from '../../model/parts.js';
import { isActive, type Message } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { tolerate } from '../shared/frames.js';
import { number, object, objects, text } from '../shared/read.js';
import { updateHidden } from './hidden.js';
import { toMessage, toUsage } from './messages.js';
import { toRequest } from './requests.js';
import { toAnyParts } from './tools.js';
import type { Translator } from './translator.js';

// The half of the translator that reads what REST has stored. A new conversation does without it.

/** Whether the run went on past a message: to another step, a prompt queued meanwhile, or an automatic compaction. */
function runGoesOn({ completedAt = 0 }: Message, next: JsonObject): boolean {
  const { role, time } = object(next.info);
  const parts = objects(next.parts);
  const byServer = parts.length > 0 && parts.every((part) => part.auto || part.synthetic);
  return role !== 'user' || byServer || (number(object(time).created) ?? Infinity) < completedAt;
}

/** Deltas are not stored, so history has an open text as empty, and one that a retry cut off stays open for good. */
function restoreText(translator: Translator, session: SessionState, message: Message, part: Part): Part {
  if (!isProse(part)) return part;
  const known = session.messages.get(message.id)?.parts.get(part.id);
  const restored = part.streaming && message.completedAt ? { ...part, streaming: false, interrupted: true } : part;
  translator.trackText(restored.streaming && isProse(known) ? { ...restored, text: known.text } : restored);
  if (restored.streaming && !known) translator.noteGaps([part.id]);
  return restored;
}

/** A page of history. Report a busy status before it and an idle one after it. */
export function restoreHistory(
  translator: Translator,
  session: SessionState,
  reply: unknown,
  cursor?: string,
  older?: boolean,
  partsOf = (part: JsonObject) => toAnyParts(part, translator.children),
): void {
  const { dispatch } = translator.link;
  const items = objects(reply);
  const oldest = session.messages.get(session.messages.ids[0])?.info.get();
  const lastMayGoOn = older ? oldest?.role !== 'user' : isActive(session.run.get());
  const messages = items.flatMap((item, index) => {
    const message = tolerate(dispatch, item, () => toMessage(object(item.info)));
    if (!message) return [];
    const next = items[index + 1];
    const endsRun = message.role === 'assistant' && !(next ? runGoesOn(message, next) : lastMayGoOn);
    const outcome = message.outcome ?? (endsRun ? (message.completedAt ? 'completed' : 'cancelled') : undefined);
    const parts = objects(item.parts)
      .flatMap((part) => tolerate(dispatch, part, () => partsOf(part)) ?? [])
      .map((part) => restoreText(translator, session, message, part));
    return { ...message, outcome, parts };
  });
  translator.emit(session, { type: 'history', messages, cursor, older });
  const measured = items.findLast(({ info }) => toUsage(object(info)));
  if (measured && !older) translator.measureContext(session, object(measured.info));
  updateHidden(translator, session);
}

/** The folder's open permissions or questions, as REST lists them. */
export function restoreRequests(
  translator: Translator,
  session: SessionState,
  kind: 'approval' | 'question',
  reply: unknown,
): void {
  const { state, dispatch } = translator.link;
  // The server goes on listing those that an abort left behind.
  const open = objects(reply).filter(({ sessionID, tool }) => {
    const messageId = text(object(tool).messageID);
    const asker = session.messages.get(messageId)?.info.get();
    return sessionID === session.id && isActive(session.run.get()) && (!messageId || (asker && !asker.completedAt));
  });
  for (const pending of state.requests.values()) {
    const { id } = pending.request;
    const isGone = pending.session === session && pending.kind === kind && !open.some((other) => other.id === id);
    if (isGone && !pending.answering) translator.emit(session, { type: `${kind}.resolved`, id });
  }
  for (const request of open) tolerate(dispatch, request, () => translator.emit(session, toRequest(request)));
}
