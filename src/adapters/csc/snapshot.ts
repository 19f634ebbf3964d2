import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { restoreRequests } from '../opencode/restore.js';
import { fetchFolder, isBusy } from '../opencode/snapshot.js';
import { updateTodos } from '../opencode/todos.js';
import { path } from '../shared/http.js';
import { object } from '../shared/read.js';
import { restoreInfo, restoreMessages, restorePermissions, restoreTasks, unwrap } from './restore.js';
import type { CscTransport } from './transport.js';

/** csc's `before` gives what comes after the cursor, so history is asked for whole. */
const MAX_MESSAGES = 100_000;

async function fetchMessages({ http, link }: CscTransport, { id }: SessionState): Promise<unknown> {
  return (await http.json(path`/session/${id}/message`, { query: { limit: MAX_MESSAGES }, signal: link.signal })).data;
}

export async function fetchSession(server: CscTransport, session: SessionState): Promise<void> {
  const { translator } = server;
  // A subagent has a transcript, but is no session to csc.
  if (session.parent.get()) return restoreMessages(translator, session, await fetchMessages(server, session));
  const { statuses, permissions, questions } = await fetchFolder(server);
  const [info, todos, tasks, messages] = await Promise.all([
    server.call(path`/session/${session.id}`),
    server.call(path`/session/${session.id}/todo`),
    // Not every version has it.
    server.call(path`/session/${session.id}/tasks`).catch(() => undefined),
    fetchMessages(server, session),
  ]);
  const status = { type: isBusy(statuses.get(session.id)) ? 'busy' : 'idle' };
  const { error } = unwrap(messages, 'messages').at(-1) ?? {};
  if (status.type === 'idle' && session.run.get()?.status === 'running') {
    translator.incomplete.add(session);
    if (error) translator.error(session, error);
  }
  translator.status(session, status);
  restoreTasks(translator, session, tasks);
  restoreMessages(translator, session, messages);
  // Closes the calls that history leaves without a result.
  if (!isActive(session.run.get())) translator.status(session, status);
  restoreInfo(translator, object(info));
  updateTodos(translator, session, unwrap(todos, 'todos'));
  restorePermissions(translator, session, permissions);
  restoreRequests(translator, session, 'question', questions);
  server.watch.heard(session);
  const unread = session.children
    .values()
    .filter((child) => session.subagents.get(child.id) && !child.messages.ids.length);
  await Promise.all(unread.map((child) => fetchSession(server, child)));
}
