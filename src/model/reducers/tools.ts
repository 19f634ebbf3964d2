import { omit, patch } from '../json.js';
import { isUnderway, type ToolPart, type ToolStatus } from '../parts.js';
import { updatePart } from './parts.js';
import { requireText, type Reducers, type Scope } from './types.js';

const statuses: readonly [ToolStatus, RegExp][] = [
  ['running', /^(running|in_progress|waiting)/],
  ['completed', /^(completed|done|success)/],
  ['error', /^(error|fail)/],
  ['timeout', /^timed?.?out/],
  ['denied', /^(denied|rejected)/],
  ['interrupted', /^(interrupted|cancel|abort)/],
];

/** Backends and hosts have several words for each status. */
const toStatus = (word: string): ToolStatus => statuses.find(([, pattern]) => pattern.test(word))?.[0] ?? 'pending';

/** A call never moves back. An interruption is only our guess, so a result or a resumed run may overrule it. */
function nextStatus(before: ToolStatus, reported: ToolStatus, late: boolean): ToolStatus {
  if (!isUnderway(reported)) return reported;
  if (!isUnderway(before) && before !== 'interrupted') return before;
  if (late) return 'interrupted';
  return before === 'running' ? before : reported;
}

export function mergeTool(
  before: ToolPart | undefined,
  update: Partial<ToolPart> & { id: string },
  at: number,
  late: boolean,
): ToolPart {
  const base: ToolPart = before ?? { id: update.id, type: 'tool', name: '', status: 'pending' };
  const status = nextStatus(base.status, update.status ?? base.status, late);
  // A replayed progress report must not overwrite the result.
  if (isUnderway(update.status) && !isUnderway(status) && status !== 'interrupted') return base;
  const moved = status !== base.status;
  return patch(base, {
    ...update,
    status: update.status || late ? status : undefined,
    startedAt: update.startedAt ?? base.startedAt ?? (status === 'running' ? at : undefined),
    endedAt: update.endedAt ?? (moved && !isUnderway(status) && before ? at : undefined),
  });
}

/** Ends the open calls as interrupted, apart from those that `keep` names by call id. */
export function interruptTools({ session, at }: Scope, keep: (callId: string) => boolean): void {
  for (const ref of session.openTools) {
    const part = ref.message.parts.get(ref.partId);
    if (part?.type === 'tool' && isUnderway(part.status)) {
      if (keep(part.callId ?? part.id)) continue;
      ref.message.parts.set(part.id, { ...part, status: 'interrupted', endedAt: at });
    }
    session.openTools.delete(ref);
  }
}

export const toolReducers: Reducers = {
  'tool.update'(scope, event) {
    requireText(event, 'messageId', 'partId');
    const { messageId, partId, inputDelta, outputDelta } = event;
    const part = scope.session.messages.get(messageId)?.parts.get(partId);
    const before = part?.type === 'tool' ? part : undefined;
    const update = omit(event, 'type', 'sessionId', 'at', 'messageId', 'partId', 'inputDelta', 'outputDelta');
    const open = !before || isUnderway(before.status) || before.status === 'interrupted';
    updatePart(scope, messageId, {
      ...update,
      status: update.status && toStatus(update.status),
      id: partId,
      type: 'tool',
      ...(open && inputDelta && { inputText: (before?.inputText ?? '') + inputDelta }),
      ...(open && outputDelta && { output: (typeof before?.output === 'string' ? before.output : '') + outputDelta }),
    });
  },
};
