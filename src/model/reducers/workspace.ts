import { omit, patch } from '../json.js';
import { requireText, type Reducers } from './types.js';

export const workspaceReducers: Reducers = {
  catalog: ({ state }, event) => state.catalog.set(patch(state.catalog.get(), omit(event, 'type', 'sessionId', 'at'))),

  'task.update'({ session, at }, event) {
    requireText(event, 'id');
    const before = session.tasks.get(event.id) ?? { id: event.id, status: 'running', startedAt: at };
    // A late progress report does not start it again.
    if (before.status !== 'running' && event.status === 'running') return;
    const endedAt = before.status === 'running' && event.status && event.status !== 'running' ? at : undefined;
    session.tasks.set(event.id, patch(before, { endedAt, ...omit(event, 'type', 'sessionId', 'at') }));
  },

  'artifact.update'({ session }, event) {
    requireText(event, 'id');
    const before = session.artifacts.get(event.id) ?? { id: event.id };
    session.artifacts.set(event.id, patch(before, omit(event, 'type', 'sessionId', 'at')));
  },
};
