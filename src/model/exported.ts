import { omit } from './json.js';
import type { FileInfo, Part } from './parts.js';
import { isActive, type SessionInfo, type TranscriptMessage } from './records.js';
import { decisionKey, SECRET_MASK } from './reducers/requests.js';
import type { Decision } from './requests.js';
import { runMessages, summarizeRun, type RunSummary } from './selectors/runs.js';
import { sessionTitle } from './selectors/sessions.js';
import { toolKind } from './selectors/tools.js';
import { sessionUsage, usageOf } from './selectors/usage.js';
import type { MessageState, SessionState } from './state.js';
import type { StoredConversation } from './stored.js';
import type { Usage } from './usage.js';

export const EXPORT_FORMAT = 'agent-chat-elements';
export const EXPORT_VERSION = 1;

type Kept = 'id' | 'messages' | 'todos' | 'todoPlace' | 'context' | 'total' | 'tasks' | 'artifacts';

export interface ExportedSession extends Pick<StoredConversation, Kept> {
  readonly info: Omit<SessionInfo, 'shared'>;
  readonly exportedAt?: number;
  /** A run was under way. */
  readonly unfinished?: boolean;
  /** Older messages could not be fetched. */
  readonly partial?: boolean;
  readonly runs?: readonly (RunSummary & { readonly messageIds: readonly string[] })[];
  /** All that was spent, with subagents and tasks. */
  readonly usage?: Usage;
  readonly children: readonly ExportedSession[];
}

export interface SessionExport extends ExportedSession {
  readonly format: typeof EXPORT_FORMAT;
  readonly version: number;
}

/** A session's messages, run by run. */
export function runsOf(session: SessionState): MessageState[][] {
  const messages = session.messages.values();
  const runs: MessageState[][] = [];
  for (let end = messages.length; end > 0; end -= runs.at(-1)!.length)
    runs.push(runMessages(session, messages[end - 1]));
  return runs.reverse();
}

const CREDENTIAL = /token|sig|key|auth|credential|secret|ticket|password/i;

/** A file without what would let the reader of an export sign in as the user. */
function withoutCredentials<File extends FileInfo>(file: File): File {
  if (!file.url || file.url.startsWith('data:')) return file;
  const [address, query] = file.url.split('#')[0]!.split(/\?(.*)/s);
  const kept = query?.split('&').filter((pair) => !CREDENTIAL.test(pair.split('=')[0]!));
  return { ...file, url: address!.replace(/\/\/[^/]*@/, '//') + (kept?.length ? `?${kept.join('&')}` : '') };
}

/** The ids of the receipts that hold a secret. */
const secretReceipts = ({ messages }: SessionState): string[] =>
  messages
    .values()
    .flatMap(({ parts }) => parts.values())
    .flatMap((part) => (part.type === 'question' && part.questions.some(({ secret }) => secret) ? part.id : []));

function exportParts(session: SessionState, { parts }: MessageState, secrets: readonly string[]): Part[] {
  return parts.values().map((part) => {
    if (part.type === 'file') return withoutCredentials(part);
    if (part.type === 'question') {
      const isSecret = (index: number) => part.questions[index]?.secret;
      return {
        ...part,
        answers: part.answers?.map((answer, at) => (isSecret(at) && answer.length ? [SECRET_MASK] : answer)),
      };
    }
    if (part.type !== 'tool') return part;
    const callId = part.callId ?? part.id;
    // The result of a call that asked for a secret repeats the answer, and a receipt may not name its call.
    const repeatsSecret = secrets.some(
      (id) => id === `question:${callId}` || (toolKind(part) === 'question' && parts.get(id)),
    );
    return {
      ...part,
      output: repeatsSecret && part.output !== undefined ? SECRET_MASK : part.output,
      files: part.files?.map(withoutCredentials),
      decision: part.decision ?? (session.memory.get(decisionKey(callId)) as Decision | undefined),
    };
  });
}

function describe(session: SessionState, run?: MessageState[]): ExportedSession {
  const isIn = (home?: MessageState): boolean => !run || (!!home && run.includes(home));
  const isOfCall = ({ callId }: { callId?: string }): boolean => isIn(session.tools.get(callId)?.message);
  const messages = run ?? session.messages.values();
  const place = session.todoPlace.get();
  const secrets = secretReceipts(session);
  const hasTodos = isIn(place?.message);
  const isLatest = isIn(session.messages.last);
  const info = { ...omit(session.info.get(), 'shared'), title: sessionTitle(session) };
  return {
    id: session.id,
    info: run ? omit(info, 'changes', 'preview', 'todoProgress') : info,
    unfinished: (isLatest && isActive(session.run.get())) || undefined,
    partial: (session.cursor.get() !== undefined && isIn(session.messages.get(session.messages.ids[0]))) || undefined,
    messages: messages.map((message): TranscriptMessage => ({
      ...message.info.get(),
      parts: exportParts(session, message, secrets),
    })),
    runs: (run ? [run] : runsOf(session)).map((own) => ({
      messageIds: own.map((message) => message.info.get().id),
      ...summarizeRun(session, own),
    })),
    todos: hasTodos ? session.todos.get() : [],
    todoPlace: place && hasTodos ? { messageId: place.message.info.get().id, partId: place.partId } : undefined,
    usage: run ? usageOf(session, run) : sessionUsage(session),
    total: run ? undefined : session.reportedSpent.get(),
    context: isLatest ? session.context.get() : undefined,
    tasks: session.tasks.values().filter(isOfCall),
    artifacts: session.artifacts.values().filter(isOfCall).map(withoutCredentials),
    children: session.children
      .values()
      .filter(({ id }) => isIn(session.subagents.get(id)?.message))
      .map((child) => describe(child)),
  };
}

/** A session, or one of its runs, for other eyes: it holds no draft, open request or note of an adapter. */
export const exportOf = (session: SessionState, run?: MessageState[]): SessionExport => ({
  format: EXPORT_FORMAT,
  version: EXPORT_VERSION,
  exportedAt: Date.now(),
  ...describe(session, run),
});
