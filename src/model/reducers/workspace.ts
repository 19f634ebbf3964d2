import { omit, patch } from '../json.js';
import { requireText, type Reducers } from './types.js';

export const workspaceReducers: Reducers = {
  catalog: ({ state }, event) => state.catalog.set(patch(state.catalog.get(), omit(event, 'type', 'sessionId', 'at'))),

  'task.update'({ session, at }, event) {
    requireText(event, 'id');
    const { id, status = 'running' } = event;
    // One that comes finished, as from history, did not start or end now.
    const before = session.tasks.get(id) ?? { id, status, ...(status === 'running' && { startedAt: at }) };
    // A late progress report does not start it again.
    if (before.status !== 'running' && event.status === 'running') return;
    const endedAt = event.endedAt ?? (before.status === 'running' && status !== 'running' ? at : undefined);
    session.tasks.set(id, patch(before, { ...omit(event, 'type', 'sessionId', 'at'), endedAt }));
  },

  'artifact.update'({ session }, event) {
    requireText(event, 'id');
    const before = session.artifacts.get(event.id) ?? { id: event.id };
    session.artifacts.set(event.id, patch(before, omit(event, 'type', 'sessionId', 'at')));
  },
};
