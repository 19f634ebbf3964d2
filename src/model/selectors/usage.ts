import type { Part } from '../parts.js';
import type { MessageState, SessionState } from '../state.js';
import { addUsage, type Usage } from '../usage.js';

function subagentUsage(parent: SessionState, child: SessionState): Usage | undefined {
  const ref = parent.subagents.get(child.id);
  const card: Part | undefined = ref?.message.parts.get(ref.partId);
  return sessionUsage(child) ?? (card?.type === 'subagent' ? card.usage : undefined);
}

/** All that a session has spent, with its subagents at any depth. */
export const sessionUsage = (session: SessionState): Usage | undefined =>
  session.children
    .values()
    .reduce(
      (sum, child) => addUsage(sum, subagentUsage(session, child)),
      session.reportedSpent.get() ?? session.spent.get(),
    );

/** What some messages have spent, with the subagents that they started. */
export function usageOf(session: SessionState, messages: readonly MessageState[]): Usage | undefined {
  let sum: Usage | undefined;
  for (const message of messages) sum = addUsage(sum, message.info.get().usage);
  for (const child of session.children.values()) {
    const home = session.subagents.get(child.id)?.message;
    if (home && messages.includes(home)) sum = addUsage(sum, subagentUsage(session, child));
  }
  return sum;
}
