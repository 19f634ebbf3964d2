import type { JsonObject } from '../../model/json.js';
import { isUnderway } from '../../model/parts.js';
import { AgentError } from '../../model/problem.js';
import { isActive } from '../../model/records.js';
import { requestsOf } from '../../model/reducers/requests.js';
import type { SessionState } from '../../model/state.js';
import { tolerate } from '../shared/frames.js';
import { list, number, object, objects, text } from '../shared/read.js';
import { showImages } from './artifacts.js';
import { toTodos, toWorkStatus } from './progress.js';
import { restore, restoreOlder, type Page } from './restore.js';
import { isPrompt, metaOf } from './rows.js';
import type { Thread } from './thread.js';
import type { Transport } from './transport.js';

/** Without it the Gateway cuts every text at 8,000 characters. This is the most that it takes. */
const MAX_CHARS = 500_000;

const seqOf = (row: JsonObject | undefined): number => number(metaOf(row ?? {}).seq) ?? -Infinity;

/**
 * A page that starts with a prompt, since an answer is one message however many rows it has. Offsets count from the end
 * and shift as rows are added, so a cursor holds an offset that is not too far, and the number of the first row shown.
 */
async function fetchPage(transport: Transport, { id }: SessionState, cursor = '0:Infinity'): Promise<Page> {
  let [offset = 0, before = Infinity] = cursor.split(':').map(Number);
  let rows: JsonObject[] = [];
  let first: JsonObject | undefined;
  const { hello } = await transport.ready();
  const params = {
    sessionKey: id,
    limit: transport.options.pageSize ?? 200,
    maxChars: hello.protocol === 3 ? undefined : MAX_CHARS,
  };
  for (;;) {
    const reply = object(await transport.call('chat.history', { ...params, offset: offset || undefined }));
    if (!Array.isArray(reply.messages)) throw new AgentError('malformed', 'chat.history: the reply has no messages.');
    first ??= reply;
    rows = [...objects(reply.messages).filter((row) => seqOf(row) < before), ...rows];
    const next = number(reply.nextOffset) ?? 0;
    if (!reply.hasMore || next <= offset) return { reply: first, rows };
    const start = rows.findIndex((row) => isPrompt(row) && !metaOf(row).steerTargetRunId);
    if (start >= 0) return { reply: first, rows: rows.slice(start), cursor: `${offset}:${seqOf(rows[start])}` };
    if (rows.length) before = seqOf(rows[0]);
    offset = next;
  }
}

/** Fetches the newest history and the run under way, and resolves to the Gateway's reply. */
export async function loadHistory(transport: Transport, thread: Thread): Promise<JsonObject> {
  const { session } = thread;
  for (;;) {
    const [epoch, runId] = [session.epoch, thread.activeRunId];
    const page = await fetchPage(transport, session);
    if (transport.link.state.sessions.get(session.id) !== session) return page.reply;
    // A run began or ended meanwhile, and this page may be from before that.
    if (session.epoch !== epoch) continue;
    const key = text(object(page.reply.sessionInfo).key);
    // Events carry the full key, also for a session that was opened by a short one such as `main`.
    if (key && key !== session.id) thread.emit({ type: 'session.adopt', id: key });
    void showImages(transport, thread, restore(thread, page, runId));
    return page.reply;
  }
}

async function loadSubagents(transport: Transport, thread: Thread): Promise<void> {
  const { session, emit } = thread;
  const { translator, link } = transport;
  const unsettled = session.children.values().filter(({ id, messages }) => {
    const card = session.subagents.get(id)?.message.parts.get(id);
    return card?.type === 'subagent' && (isUnderway(card.status) || !messages.ids.length || translator.find(id)?.stale);
  });
  const tasks = objects(
    object(await transport.callIfOffered('tasks.list', { sessionKey: session.id, limit: 500 })).tasks,
  );
  for (const task of tasks.toReversed()) tolerate(link.dispatch, task, () => translator.event('task', { task }));
  await Promise.all(
    unsettled.map(async (child) => {
      const info = object((await loadTree(transport, translator.follow(child))).sessionInfo);
      if (tasks.some(({ childSessionKey }) => childSessionKey === child.id)) return;
      // The ledger forgets old tasks, and the Gateway may have removed the child as well.
      const status = info.status ? toWorkStatus(info.status) : isActive(child.run.get()) ? 'running' : 'completed';
      emit({ type: 'subagent.update', messageId: '', id: child.id, status });
    }),
  );
}

async function loadTree(transport: Transport, thread: Thread): Promise<JsonObject> {
  const reply = await loadHistory(transport, thread);
  await loadSubagents(transport, thread);
  return reply;
}

async function loadRequests(transport: Transport, session: SessionState): Promise<void> {
  const { translator, link } = transport;
  const before = requestsOf(link.state, session);
  const open = new Set<unknown>();
  await Promise.all(
    ['exec.approval', 'plugin.approval', 'question'].map(async (kind) => {
      const reply = await transport.callIfOffered(`${kind}.list`, {});
      for (const record of objects(kind === 'question' ? object(reply).questions : list(reply))) {
        open.add(record.id);
        tolerate(link.dispatch, record, () => translator.event(`${kind}.requested`, record));
      }
    }),
  );
  for (const pending of requestsOf(link.state, session)) {
    const { kind, request, session: asker } = pending;
    if (!before.includes(pending) || pending.answering || open.has(request.id)) continue;
    link.dispatch({ type: `${kind}.resolved`, sessionId: asker.id, id: request.id });
  }
}

async function loadPlan(transport: Transport, { session, emit }: Thread): Promise<void> {
  const reply = await transport.callIfOffered('progressCard.get', { sessionKey: session.id });
  if (reply) emit(toTodos(object(object(reply).card).steps, session));
}

/** Fetches all there is to a session: history, subagents, plan and open requests. */
export async function loadSession(transport: Transport, thread: Thread): Promise<JsonObject> {
  const reply = await loadTree(transport, thread);
  const info = object(reply.sessionInfo);
  const { id, messages } = thread.session;
  // A key that the host chose is created by the first prompt. One of ours had a prompt already.
  if (info.key && !info.sessionId && !messages.ids.length && /^agent:[^:]+:chat_/.test(id)) {
    throw new AgentError('not-found', id);
  }
  await Promise.all([loadPlan(transport, thread), loadRequests(transport, thread.session)]);
  return reply;
}

export async function loadOlder(transport: Transport, thread: Thread, cursor: string): Promise<void> {
  void showImages(transport, thread, restoreOlder(thread, await fetchPage(transport, thread.session, cursor)));
  await loadSubagents(transport, thread);
}
