import { patch } from '../json.js';
import { isProse, isUnderway, type Part, type PartUpdate } from '../parts.js';
import { isActive, type RunOutcome } from '../records.js';
import type { MessageState, PartRef, SessionState } from '../state.js';
import { ensureMessage, isLate, updateMessage } from './messages.js';
import { settleRequests } from './requests.js';
import { followSubagent, mergeSubagent } from './subagents.js';
import { mergeTool } from './tools.js';
import { requireText, type Reducers, type Scope } from './types.js';

const isFlowing = (part: Part | undefined): boolean =>
  isProse(part)
    ? !!part.streaming
    : part?.type === 'retry' && (part.status === 'scheduled' || part.status === 'active');

const refersTo = (ref: PartRef | undefined, message: MessageState, partId: string): ref is PartRef =>
  ref?.message === message && ref.partId === partId;

/** Stores a part as it is, and keeps the session's indexes in step. */
export function putPart(scope: Scope, message: MessageState, part: Part): void {
  const { session } = scope;
  const before = message.parts.get(part.id);
  if (part === before) return;
  message.parts.set(part.id, part);
  if (part.type === 'text' && !part.streaming) return;
  let ref: PartRef = { message, partId: part.id };
  if (isFlowing(part) && !isFlowing(before)) session.flowing.push(ref);
  if (part.type === 'reasoning' && !before) session.lastReasoning.set(ref);
  if (part.type === 'subagent') followSubagent(scope, ref, part);
  if (part.type !== 'tool') return;

  const callId = part.callId ?? part.id;
  const known = session.tools.get(callId);
  if (refersTo(known, message, part.id)) ref = known;
  else session.tools.set(callId, ref);
  if (isUnderway(part.status)) session.openTools.add(ref);
  else if (session.openTools.delete(ref) || !before) settleRequests(scope, ({ request }) => request.callId === callId);
}

/** Takes parts out of the session's indexes, ahead of their removal. */
export function forgetParts(session: SessionState, message: MessageState, partIds: readonly string[]): void {
  for (const partId of partIds) {
    const part = message.parts.get(partId);
    if (refersTo(session.lastReasoning.get(), message, partId)) session.lastReasoning.set(undefined);
    if (part?.type === 'subagent') session.subagents.delete(partId);
    if (part?.type !== 'tool') continue;
    const callId = part.callId ?? partId;
    if (refersTo(session.tools.get(callId), message, partId)) session.tools.delete(callId);
  }
}

/** Ends the text, reasoning and retries that are under way. */
export function endFlowing({ session, at }: Scope, outcome: RunOutcome = 'completed'): void {
  for (const { message, partId } of session.flowing.splice(0)) {
    const part = message.parts.get(partId);
    if (!isFlowing(part)) continue;
    if (part?.type === 'retry') message.parts.set(partId, { ...part, status: outcome });
    if (!isProse(part)) continue;
    const interrupted = outcome === 'completed' ? undefined : true;
    message.parts.set(partId, patch(part, { streaming: false, interrupted, endedAt: at }));
  }
}

function mergePart(scope: Scope, message: MessageState, before: Part | undefined, update: PartUpdate): Part {
  const late = isLate(scope.session, message);
  if (update.type === 'tool') return mergeTool(before?.type === 'tool' ? before : undefined, update, scope.at, late);
  if (update.type === 'subagent')
    return mergeSubagent(before?.type === 'subagent' ? before : undefined, update, scope.at);
  const blank = { id: update.id, type: update.type, ...(isProse(update as Part) && { text: '' }) };
  const part = patch((before?.type === update.type ? before : blank) as Part, update);
  return isProse(part) && part.streaming && late ? { ...part, streaming: false } : part;
}

/** Merges an update into a part. The part, and its message, are created if they are unknown. */
export function updatePart(scope: Scope, messageId: string, update: PartUpdate): void {
  requireText(update, 'id', 'type');
  const { session, at } = scope;
  const home = update.type === 'subagent' ? session.subagents.get(update.id)?.message : undefined;
  const message = home ?? ensureMessage(scope, messageId);
  if ((update.type === 'text' || update.type === 'file') && session.unechoed.delete(message)) message.parts.arrange([]);
  const before = message.parts.get(update.id);
  const part = mergePart(scope, message, before, update);
  const begins = isProse(part) ? !!part.text && !(isProse(before) && before.text) : !before && part.type === 'tool';
  const info = message.info.get();
  if (!info.outcome && isActive(session.run.get())) message.epoch = session.epoch;
  if (begins && info.role === 'assistant') {
    // New content ends what flowed before it: that is what folds thinking when the answer starts.
    const own = session.flowing.filter((ref) => refersTo(ref, message, part.id));
    session.flowing = session.flowing.filter((ref) => !own.includes(ref));
    endFlowing(scope);
    session.flowing = own;
    // A part's own time is on the same clock as its message's, which may be the backend's.
    if (!info.firstTokenAt && !info.completedAt)
      updateMessage(session, message, { firstTokenAt: part.startedAt ?? at });
  }
  putPart(scope, message, part);
}

export const partReducers: Reducers = {
  'part.update'(scope, event) {
    requireText(event, 'messageId');
    updatePart(scope, event.messageId, event.part);
  },

  'part.remove'({ session }, { messageId, partId }) {
    const message = session.messages.get(messageId);
    if (!message) return;
    forgetParts(session, message, [partId]);
    message.parts.delete(partId);
  },
};
