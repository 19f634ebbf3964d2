import type { AgentEvent, EventType } from './events.js';
import type { JsonObject } from './json.js';
import { untracked } from './reactive.js';
import { historyReducers } from './reducers/history.js';
import { messageReducers } from './reducers/messages.js';
import { partReducers } from './reducers/parts.js';
import { progressReducers } from './reducers/progress.js';
import { proseReducers } from './reducers/prose.js';
import { requestReducers } from './reducers/requests.js';
import { runReducers } from './reducers/runs.js';
import { sessionReducers } from './reducers/sessions.js';
import { subagentReducers } from './reducers/subagents.js';
import { toolReducers } from './reducers/tools.js';
import { requireText, type Reducer } from './reducers/types.js';
import { workspaceReducers } from './reducers/workspace.js';
import type { AgentState, SessionState } from './state.js';

/** Fields that the elements take apart as text, in whichever event. */
const TEXT_FIELDS = ['sessionId', 'name', 'title', 'label', 'command', 'diff', 'model', 'url'];

let reducers: Map<string, unknown> | undefined;

// Gathered on first use: the slices import each other, so none may be read while modules load.
const allReducers = (): Map<string, unknown> =>
  (reducers ??= new Map(
    [
      historyReducers,
      messageReducers,
      partReducers,
      progressReducers,
      proseReducers,
      requestReducers,
      runReducers,
      sessionReducers,
      subagentReducers,
      toolReducers,
      workspaceReducers,
    ].flatMap((slice) => Object.entries(slice)),
  ));

/** Applies an event, to `fallback` if it names no session. Returns false if its type is unknown. */
export function reduce(state: AgentState, event: AgentEvent, fallback?: SessionState): boolean {
  const reducer = allReducers().get(event.type) as Reducer<EventType> | undefined;
  if (!reducer) return false;
  if (!('delta' in event)) {
    const fields = event as unknown as JsonObject;
    requireText(fields, ...TEXT_FIELDS.filter((field) => fields[field] != null));
  }
  untracked(() => {
    const session = event.sessionId == null ? (fallback ?? state.current.get()) : state.session(event.sessionId);
    reducer({ state, session, at: event.at ?? Date.now() }, event);
  });
  return true;
}
