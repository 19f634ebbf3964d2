import type { AgentController } from '../../controllers/agent-controller.js';
import { isBusy } from '../../model/selectors/runs.js';
import { neighbours } from '../../model/selectors/structure.js';
import type { MessageState, SessionState } from '../../model/state.js';
import type { AgentMessage } from './message.js';

/** A message, with all that its extras need to know of where it is. */
export interface Row {
  readonly host: AgentMessage;
  readonly agent: AgentController;
  readonly session: SessionState;
  readonly message: MessageState;
}

/** The controller's commands act on the session on show, so a subagent's messages have none. */
export const isOnShow = ({ agent, session }: Row): boolean => agent.state.current.get() === session;

export const isIdle = ({ agent, session }: Row): boolean => agent.canSend && !isBusy(agent.state, session);

/** Whether only undone messages follow it. */
export function isLatest({ session, message }: Row): boolean {
  for (const later of neighbours(session, message, 1)) if (!later.info.get().hidden) return false;
  return true;
}
