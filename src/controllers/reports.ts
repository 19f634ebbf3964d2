import type { AgentEvent } from '../model/events.js';
import { toProblem, type Problem } from '../model/problem.js';
import { reduce } from '../model/reduce.js';
import type { AgentState, SessionState } from '../model/state.js';

/** What the host may want to know: a failure, or an event that no element shows. */
export type Report =
  { readonly type: 'error'; readonly problem: Problem } | { readonly type: 'unknown'; readonly event: unknown };

function problemIn(event: AgentEvent): Problem | undefined {
  if (event.type === 'connection') return event.problem;
  if (event.type === 'run.end') return event.error;
  if (event.type === 'malformed') return { code: 'malformed', message: event.message };
  if (event.type !== 'notice' || event.level !== 'error') return undefined;
  return { code: event.code, message: event.message, status: event.status };
}

/** Applies an event, and gives what the host should hear of it. It never throws. */
export function applyEvent(state: AgentState, event: AgentEvent, session?: SessionState): Report | undefined {
  try {
    const known = reduce(state, event, session);
    const problem = problemIn(event);
    if (problem) return { type: 'error', problem };
    return known ? undefined : { type: 'unknown', event: event.type === 'unknown' ? event.frame : event };
  } catch (error) {
    const message = `Event "${event?.type}": ${toProblem(error).message}`;
    return { type: 'error', problem: { code: 'malformed', message } };
  }
}
