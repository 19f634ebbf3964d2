import { isUnderway } from '../../model/parts.js';
import { childOf, messageInRoot, type Step } from '../../model/selectors/steps.js';
import type { MessageState, SessionState } from '../../model/state.js';
import type { AgentElement } from '../base/agent-element.js';
import { showPlace } from '../base/show-place.js';

/** Shows a message, or a tool call in it, in the conversation. What a subagent did is found at its card. */
export function jumpTo(host: AgentElement, session: SessionState, message: MessageState, partId?: string): void {
  const home = messageInRoot(host.agent?.state.current.get(), session, message);
  const part = home === message ? message.parts.get(partId) : undefined;
  const callId = part?.type === 'tool' ? (part.callId ?? part.id) : undefined;
  // Some backends use a call's id again in a later message.
  if (callId && session.tools.get(callId)?.message === message) void showPlace(host, { kind: 'tool', id: callId });
  else if (home) void showPlace(host, { kind: 'message', id: home.info.get().id });
}

const asked = new WeakSet<SessionState>();

/** After a reload a finished subagent is only a card, until something needs its messages. */
export function loadBranch({ agent }: AgentElement, session: SessionState, step: Step): void {
  const child = childOf(session, step);
  if (!child || isUnderway(step.status) || child.messages.ids.length || asked.has(child)) return;
  asked.add(child);
  queueMicrotask(() => void agent?.loadSession(child.id));
}
