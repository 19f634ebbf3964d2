import { omit, patch } from '../json.js';
import { isRealName } from '../names.js';
import { isUnderway, type SubagentPart, type SubagentStatus } from '../parts.js';
import type { PartRef } from '../state.js';
import { updatePart } from './parts.js';
import { endRun } from './runs.js';
import { linkSessions } from './sessions.js';
import { requireText, type Reducers, type Scope } from './types.js';

export const toSubagentStatus = <Status extends string | undefined>(status: Status) =>
  (status === 'started' || status === 'interacted' ? 'running' : status === 'returned' ? 'completed' : status) as
    SubagentStatus | Extract<Status, undefined>;

export function mergeSubagent(
  before: SubagentPart | undefined,
  update: Partial<SubagentPart> & { id: string },
  at: number,
): SubagentPart {
  const base: SubagentPart = before ?? { id: update.id, type: 'subagent', status: 'running', startedAt: at };
  const changes = { ...update };
  for (const field of ['label', 'title', 'nickname', 'name'] as const) {
    if (isRealName(base[field], base.id) && !isRealName(update[field], base.id)) delete changes[field];
  }
  for (const field of ['role', 'prompt', 'path', 'result', 'error'] as const) {
    if (!update[field]?.trim()) delete changes[field];
  }
  const isFinal = base.status === 'failed' || base.status === 'closed';
  if (isFinal || (before && update.status === 'pending')) delete changes.status;
  if (isUnderway(base.status) && changes.status && !isUnderway(changes.status)) changes.endedAt ??= at;
  return patch(base, changes);
}

/** Ties a card to its child session, whose run ends with it. */
export function followSubagent(scope: Scope, ref: PartRef, { id, status }: SubagentPart): void {
  const child = scope.state.session(id);
  if (!scope.session.subagents.get(id)) scope.session.subagents.set(id, ref);
  if (!linkSessions(scope.session, child) || isUnderway(status)) return;
  endRun({ ...scope, session: child }, status === 'completed' || status === 'failed' ? status : 'cancelled');
}

export const subagentReducers: Reducers = {
  'subagent.update'(scope, event) {
    requireText(event, 'messageId', 'id');
    updatePart(scope, event.messageId, {
      ...omit(event, 'sessionId', 'at', 'messageId'),
      type: 'subagent',
      status: toSubagentStatus(event.status),
    });
  },
};
