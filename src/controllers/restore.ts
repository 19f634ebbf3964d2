import type { AdapterLink } from '../model/adapter.js';
import { isObject } from '../model/json.js';
import { isUnderway } from '../model/parts.js';
import type { SessionState } from '../model/state.js';
import { salvageRecord } from '../model/stored-shape.js';
import { FORMAT_VERSION, type StoredConversation, type StoredRecord } from '../model/stored.js';
import { isNewer, protectRecord } from './newer-records.js';
import type { RecordWriter } from './record-writer.js';

/** A run that was waiting for the user still is; any other ended with the page. */
export function restoreConversation(
  link: AdapterLink,
  stored: StoredConversation,
  suspended = stored.run === 'suspended',
): void {
  const { dispatch, state } = link;
  const sessionId = stored.id;
  const session = state.session(sessionId);
  for (const [key, value] of stored.memory) if (session.memory.get(key) === undefined) session.memory.set(key, value);
  dispatch({ type: 'session.update', sessionId, ...stored.info });
  if (stored.run) dispatch({ type: 'run.start', sessionId });
  dispatch({ type: 'history', sessionId, messages: stored.messages });
  if (stored.todos.length) dispatch({ type: 'todos.update', sessionId, todos: stored.todos, ...stored.todoPlace });
  dispatch({ type: 'usage.update', sessionId, context: stored.context, total: stored.total });
  // Nothing will report on a task again.
  for (const { status, ...task } of stored.tasks ?? [])
    dispatch({
      type: 'task.update',
      sessionId,
      ...task,
      status: status === 'running' && !suspended ? 'stopped' : status,
    });
  for (const artifact of stored.artifacts ?? []) dispatch({ type: 'artifact.update', sessionId, ...artifact });
  for (const request of stored.approvals) dispatch({ type: 'approval.request', sessionId, ...request });
  for (const request of stored.questions) dispatch({ type: 'question.request', sessionId, ...request });
  for (const child of stored.children) restoreConversation(link, child, suspended);
  if (stored.run) dispatch({ type: 'run.end', sessionId, status: suspended ? 'suspended' : 'cancelled' });
  if (!suspended) cancelSubagents(link, session);
}

function cancelSubagents({ dispatch }: AdapterLink, session: SessionState): void {
  for (const { message, partId } of session.subagents.values()) {
    const part = message.parts.get(partId);
    if (part?.type !== 'subagent' || !isUnderway(part.status)) continue;
    dispatch({ type: 'subagent.update', sessionId: session.id, messageId: '', id: partId, status: 'cancelled' });
  }
}

function restoreRecord(link: AdapterLink, { kind, data }: StoredRecord, reopen: boolean): void {
  const { state, dispatch } = link;
  if (kind === 'current') {
    const shown = state.current.get();
    // The session on show becomes the stored one, and keeps what the host or the user has put in it, unless it has begun.
    if (!reopen || !shown.isNew || shown.run.get() || shown.unechoed.size) return;
    if (shown.id !== data.id) dispatch({ type: 'session.adopt', sessionId: shown.id, id: data.id });
    shown.isNew = data.isNew;
    return;
  }
  if (kind === 'preferences') {
    for (const [name, value] of data) state.preferences.set(name, value);
    return;
  }
  const session = state.session(data.id);
  if (kind === 'conversation') {
    if (!session.messages.ids.length) restoreConversation(link, data);
    return;
  }
  session.isNew = data.isNew;
  if (!session.draft.get()) session.draft.set(data.draft);
  for (const [name, value] of data.memory) session.memory.set(name, value);
}

/** What can be used of a record's text. */
export function readRecord(text: string): StoredRecord | 'newer' | undefined {
  try {
    const record: unknown = JSON.parse(text);
    if (!isObject(record)) return undefined;
    if (isNewer(record.version)) return 'newer';
    return record.version === FORMAT_VERSION ? salvageRecord(record) : undefined;
  } catch {
    // A corrupt record must not cost the others.
    return undefined;
  }
}

/** Brings stored records back. `reopen` shows the session that was last on show. */
export function restore(writer: RecordWriter, records: readonly [key: string, text: string][], reopen: boolean): void {
  const isCurrent = ([key]: [string, string]): number => Number(key === `${writer.prefix}current`);
  for (const [key, text] of records.toSorted((a, b) => isCurrent(b) - isCurrent(a))) {
    const name = key.slice(writer.prefix.length);
    const record = readRecord(text);
    if (record === 'newer') {
      protectRecord(writer, name);
    } else if (record) {
      restoreRecord(writer.link, record, reopen);
      writer.written.set(name, text);
    }
  }
}
