import type { Part } from '../parts.js';
import type { MessageState, SessionState } from '../state.js';
import { addUsage, type Usage } from '../usage.js';

function subagentUsage(parent: SessionState, child: SessionState): Usage | undefined {
  const ref = parent.subagents.get(child.id);
  const card: Part | undefined = ref?.message.parts.get(ref.partId);
  return sessionUsage(child) ?? (card?.type === 'subagent' ? card.usage : undefined);
}

/** `own` plus what was spent by the subagents and background tasks whose home message `counts` accepts. */
function withDelegated(
  session: SessionState,
  own: Usage | undefined,
  counts: (home?: MessageState) => boolean,
): Usage | undefined {
  const children = session.children.values().filter(({ id }) => counts(session.subagents.get(id)?.message));
  const tasks = session.tasks.values().filter(({ callId }) => counts(session.tools.get(callId)?.message));
  const delegated = [...children.map((child) => subagentUsage(session, child)), ...tasks.map(({ usage }) => usage)];
  return delegated.reduce((sum, usage) => addUsage(sum, usage), own);
}

/** All that a session has spent, with its background tasks and its subagents at any depth. */
export const sessionUsage = (session: SessionState): Usage | undefined =>
  withDelegated(session, session.reportedSpent.get() ?? session.spent.get(), () => true);

/** What some messages have spent, with the subagents and background tasks that they started. */
export function usageOf(session: SessionState, messages: readonly MessageState[]): Usage | undefined {
  const own = messages.reduce<Usage | undefined>((sum, { info }) => addUsage(sum, info.get().usage), undefined);
  return withDelegated(session, own, (home) => !!home && messages.includes(home));
}
