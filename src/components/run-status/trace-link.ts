import { messageInRoot } from '../../model/selectors/steps.js';
import { showPlace } from '../base/show-place.js';
import type { AgentRunStatus } from './run-status.js';

/** Shows the trace of a line's run. That of a subagent is part of the run that started it. */
export async function openTrace(line: AgentRunStatus): Promise<void> {
  const { agent, sessionState: session } = line;
  if (!agent || !session) return;
  const message = messageInRoot(agent.state.current.get(), session, line.message ?? session.messages.last);
  await showPlace(line, { kind: 'trace', id: message?.info.get().id ?? '' });
}
