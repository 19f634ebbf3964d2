import { isUnderway } from '../../model/parts.js';
import { childOf, placeInRoot, type Step } from '../../model/selectors/steps.js';
import type { MessageState, SessionState } from '../../model/state.js';
import type { AgentElement } from '../base/agent-element.js';
import { showPlace } from '../base/show-place.js';

/** Shows a message, or a step in it, in the conversation. What a subagent did is found at its card. */
export function jumpTo(host: AgentElement, session: SessionState, message: MessageState, partId?: string): void {
  const home = placeInRoot(host.agent?.state.current.get(), session, { message, partId });
  if (!home) return;
  const step = home.message.parts.get(home.partId);
  const id = step?.type === 'tool' ? (step.callId ?? step.id) : step?.id;
  // Some backends use a call's id again in a later message.
  const isCard = step?.type === 'subagent' || (!!step && home.session.tools.get(id)?.message === home.message);
  void showPlace(host, isCard ? { kind: 'tool', id: id! } : { kind: 'message', id: home.message.info.get().id });
}

const asked = new WeakSet<SessionState>();

/** After a reload a finished subagent is only a card, until something needs its messages. */
export function loadBranch({ agent }: AgentElement, session: SessionState, step: Step): void {
  const child = childOf(session, step);
  if (!child || isUnderway(step.status) || child.messages.ids.length || asked.has(child)) return;
  asked.add(child);
  queueMicrotask(() => void agent?.loadSession(child.id));
}
