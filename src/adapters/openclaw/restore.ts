import { omit, type JsonObject } from '../../model/json.js';
import { isProse, type Part } from '../../model/parts.js';
import type { TranscriptMessage } from '../../model/records.js';
import { promptText } from '../../model/reducers/messages.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { number, object, objects, text } from '../shared/read.js';
import { answerId } from './answer.js';
import { textOf } from './blocks.js';
import { isPrompt, metaOf, toMessages, type StoredFile } from './rows.js';
import { promptKey, toPrompt, toSessionUpdate } from './sessions.js';
import type { Thread } from './thread.js';

/** Whole turns of history. `reply` is the one that the newest of them came in. */
export interface Page {
  readonly reply: JsonObject;
  readonly rows: readonly JsonObject[];
  readonly cursor?: string;
}

const CUT_MARK = '\n...(truncated)...';

const asStored = ({ info, parts }: MessageState): TranscriptMessage => ({ ...info.get(), parts: parts.values() });

/** Older Gateways store no keys. Their last prompt takes the id of ours, so that its answer is known as well. */
function withOurKey(rows: readonly JsonObject[], session: SessionState): readonly JsonObject[] {
  const last = rows.findLast(isPrompt);
  const ours = session.messages.get(session.run.get()?.id);
  if (!last || promptKey(last) || !ours || !textOf(last).endsWith(promptText(ours.parts.values()))) return rows;
  return rows.map((row) => (row === last ? { ...row, idempotencyKey: ours.info.get().id } : row));
}

/** A stored answer with what only the stream knew of it. `isOpen` says that its run is under way. */
function merge(stored: TranscriptMessage, known: MessageState | undefined, isOpen: boolean): TranscriptMessage {
  if (stored.role === 'user') return stored;
  const parts = stored.parts.map((part): Part => {
    const live = known?.parts.get(part.id);
    if (isProse(part) && isProse(live) && part.text.endsWith(CUT_MARK)) return live;
    return part.type === 'tool' && part.status === 'running' && !isOpen ? { ...part, status: 'interrupted' } : part;
  });
  if (isOpen) return { ...omit(stored, 'outcome', 'error', 'completedAt'), parts };
  const { outcome = stored.outcome, error = stored.error } = known?.info.get() ?? {};
  // History holds nothing of the model call that failed or was stopped.
  const isCut = outcome === 'failed' || outcome === 'cancelled';
  const ids = new Set(parts.map(({ id }) => id));
  const unstored = isCut && known ? known.parts.values().filter(({ id }) => !ids.has(id)) : [];
  return { ...stored, outcome, error, parts: [...parts, ...unstored] };
}

function restoreRows(
  { session, emit, artifactIds }: Thread,
  page: Page,
  openId: string | undefined,
  older = false,
): StoredFile[] {
  const { messages, files } = toMessages(older ? page.rows : withOurKey(page.rows, session));
  const merged = messages.map((message) => merge(message, session.messages.get(message.id), message.id === openId));
  // The end of a run can be announced before its rows are stored.
  const runId = older ? undefined : session.endedRunId;
  const unstored = (runId ? [runId, answerId(runId)] : [])
    .filter((id) => !messages.some((message) => message.id === id))
    .flatMap((id) => session.messages.get(id) ?? []);
  if (unstored.includes(session.messages.last!)) merged.push(...unstored.map(asStored));
  emit({ type: 'history', messages: merged, cursor: page.cursor, older });
  for (const { messageId, partId, artifact } of files) {
    const id = `${messageId}/${partId}`;
    artifactIds.set(id, artifact.id);
    emit({ type: 'artifact.update', ...artifact, id });
  }
  return files;
}

export const restoreOlder = (thread: Thread, page: Page): StoredFile[] => restoreRows(thread, page, undefined, true);

/** Ends a run whose end was missed, as its rows tell it. */
function endMissedRun(thread: Thread, runId: string, { reply, rows }: Page): void {
  const last = toMessages(withOurKey(rows, thread.session)).messages.find(
    ({ id }) => id === thread.answer(runId).messageId,
  );
  const { hasActiveRun, status } = object(reply.sessionInfo);
  const isReplaced = !!reply.inFlightRun && !!last?.outcome;
  if (hasActiveRun === false || isReplaced || (hasActiveRun === undefined && last?.outcome)) {
    thread.end(
      runId,
      last?.outcome ?? (status === 'done' ? 'completed' : status === 'failed' ? status : 'cancelled'),
      last?.error,
    );
  }
}

/** The newest page, and the run under way. `confirmedRunId` is the run that was on show when it was asked for. */
export function restore(thread: Thread, page: Page, confirmedRunId?: string): StoredFile[] {
  const { session, emit } = thread;
  const info = object(page.reply.sessionInfo);
  const inFlight = object(page.reply.inFlightRun);
  for (const row of page.rows) {
    const [steered, key] = [text(metaOf(row).steerTargetRunId), promptKey(row)];
    if (steered && key && (steered === inFlight.runId || steered === confirmedRunId)) thread.answer(steered).steer(key);
    thread.countedSeq = number(metaOf(row).seq) ?? 0;
  }
  if (confirmedRunId && inFlight.runId !== confirmedRunId) endMissedRun(thread, confirmedRunId, page);
  // Runs that the Gateway starts itself, such as a subagent's, are not given as in flight.
  const lastRow = page.rows.at(-1) ?? {};
  const unnamed = info.hasActiveRun === true ? (text(metaOf(lastRow).runId) ?? promptKey(lastRow)) : undefined;
  const flying = text(inFlight.runId) ?? (toMessages([lastRow]).messages[0]?.outcome ? undefined : unnamed);
  if (flying) thread.begin(flying);

  const runId = thread.activeRunId;
  const files = restoreRows(thread, page, runId && thread.answer(runId).messageId);
  if (runId && runId === inFlight.runId) thread.answer(runId).catchUp(inFlight);
  thread.stale = false;
  for (const input of objects(object(page.reply.pendingInputs).items)) {
    const key = text(input.runId);
    if (!key || input.state !== 'queued' || session.messages.get(key)) continue;
    const { id, ...prompt } = toPrompt(key, object(input.message));
    emit({ type: 'message.update', messageId: id, replaces: id, ...prompt, queued: key !== runId });
  }
  emit(toSessionUpdate(info));
  const [used, max] = [number(info.totalTokens), number(info.contextTokens)];
  if (used ?? max) emit({ type: 'usage.update', context: { used, max } });
  return files;
}
