import { equal, omit, patch } from '../json.js';
import { requestKey, type AgentState, type SessionState } from '../state.js';
import { requireText, type Reducers } from './types.js';

export function isWithin(session: SessionState | undefined, ancestor: SessionState): boolean {
  while (session && session !== ancestor) session = session.parent.get();
  return !!session;
}

/** Makes `child` a subagent of `parent`, unless it has a parent or that would close a loop. Says whether it now is. */
export function linkSessions(parent: SessionState, child: SessionState): boolean {
  if (!child.parent.get() && !isWithin(parent, child)) {
    child.parent.set(parent);
    parent.children.set(child.key, child);
  }
  return child.parent.get() === parent;
}

function removeSession(state: AgentState, session: SessionState): void {
  for (const child of session.children.values()) removeSession(state, child);
  for (const { request } of state.requests.values()) state.requests.delete(requestKey(session, request.id));
  session.parent.get()?.children.delete(session.key);
  state.sessions.delete(session.id);
  if (state.current.get() !== session) return;
  state.current.set(state.newSession());
  state.current.get().draft.set(session.draft.get());
}

export const sessionReducers: Reducers = {
  'session.update'({ state, session }, event) {
    session.info.set(patch(session.info.get(), omit(event, 'type', 'sessionId', 'at', 'parentId')));
    if (event.parentId) linkSessions(state.session(event.parentId), session);
  },

  'session.adopt'({ state, session }, event) {
    requireText(event, 'id');
    // The stream may have announced the session before the reply named it.
    const announced = state.sessions.get(event.id);
    if (announced) session.info.set(patch(session.info.get(), announced.info.get()));
    state.sessions.delete(session.id);
    state.sessions.set((session.id = event.id), session);
    session.isNew = false;
    if (state.current.get() === session) state.current.touch();
  },

  'session.remove': ({ state, session }) => removeSession(state, session),

  notice({ session }, event) {
    requireText(event, 'message');
    const notice = { ...omit(event, 'type', 'sessionId', 'at'), id: event.id ?? event.level };
    if (!equal(notice, session.notices.get(notice.id))) session.notices.set(notice.id, notice);
  },

  'notice.remove': ({ session }, { id }) => session.notices.delete(id),

  connection({ state }, { status, problem }) {
    if (!equal({ status, problem }, state.connection.get())) state.connection.set({ status, problem });
  },
};
