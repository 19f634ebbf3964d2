import type { Dispatch } from './events.js';
import type { Json } from './json.js';
import { isUnderway } from './parts.js';
import { isActive, type SessionInfo, type Todo, type TranscriptMessage } from './records.js';
import type { Approval, QuestionRequest } from './requests.js';
import { transcriptOf } from './selectors/transcript.js';
import type { AgentState, SessionState } from './state.js';
import type { ContextUsage, Usage } from './usage.js';
import type { Artifact, Task } from './workspace.js';

/** A session that only the client holds, with its subagents' sessions. */
export interface StoredConversation {
  readonly id: string;
  readonly info: SessionInfo;
  readonly messages: readonly TranscriptMessage[];
  readonly todos: readonly Todo[];
  readonly todoPlace?: { readonly messageId: string; readonly partId?: string };
  readonly context?: ContextUsage;
  readonly total?: Usage;
  /** Set if a run had not ended. */
  readonly run?: 'running' | 'suspended';
  readonly tasks?: readonly Task[];
  readonly artifacts?: readonly Artifact[];
  readonly approvals: readonly Approval[];
  readonly questions: readonly QuestionRequest[];
  readonly memory: readonly (readonly [string, Json])[];
  readonly children: readonly StoredConversation[];
}

export function storeConversation(state: AgentState, session: SessionState): StoredConversation {
  const run = session.run.get();
  const place = session.todoPlace.get();
  const requests = state.requests.values().filter((pending) => pending.session === session);
  return {
    id: session.id,
    info: session.info.get(),
    messages: transcriptOf(session).messages,
    todos: session.todos.get(),
    todoPlace: place && { messageId: place.message.info.get().id, partId: place.partId },
    context: session.context.get(),
    total: session.reportedSpent.get(),
    run: isActive(run) ? (run.status === 'suspended' ? run.status : 'running') : undefined,
    tasks: session.tasks.values(),
    artifacts: session.artifacts.values(),
    approvals: requests.flatMap((pending) => (pending.kind === 'approval' ? pending.request : [])),
    questions: requests.flatMap((pending) => (pending.kind === 'question' ? pending.request : [])),
    memory: session.memory.ids.map((key) => [key, session.memory.get(key)!]),
    children: session.children.values().map((child) => storeConversation(state, child)),
  };
}

/** Brings a conversation back. A run that was waiting for the user still is; any other ended with the page. */
export function restoreConversation(
  state: AgentState,
  dispatch: Dispatch,
  stored: StoredConversation,
  suspended = stored.run === 'suspended',
): void {
  const sessionId = stored.id;
  for (const [key, value] of stored.memory) state.session(sessionId).memory.set(key, value);
  dispatch({ type: 'session.update', sessionId, ...stored.info });
  if (stored.run) dispatch({ type: 'run.start', sessionId });
  dispatch({ type: 'history', sessionId, messages: stored.messages });
  if (stored.todos.length) dispatch({ type: 'todos.update', sessionId, todos: stored.todos, ...stored.todoPlace });
  dispatch({ type: 'usage.update', sessionId, context: stored.context, total: stored.total });
  for (const task of stored.tasks ?? []) dispatch({ type: 'task.update', sessionId, ...task });
  for (const artifact of stored.artifacts ?? []) dispatch({ type: 'artifact.update', sessionId, ...artifact });
  for (const request of stored.approvals) dispatch({ type: 'approval.request', sessionId, ...request });
  for (const request of stored.questions) dispatch({ type: 'question.request', sessionId, ...request });
  for (const child of stored.children) restoreConversation(state, dispatch, child, suspended);
  if (stored.run) dispatch({ type: 'run.end', sessionId, status: suspended ? 'suspended' : 'cancelled' });
  if (!suspended) cancelSubagents(state.session(sessionId), dispatch);
}

function cancelSubagents(session: SessionState, dispatch: Dispatch): void {
  for (const { message, partId } of session.subagents.values()) {
    const part = message.parts.get(partId);
    if (part?.type !== 'subagent' || !isUnderway(part.status)) continue;
    dispatch({ type: 'subagent.update', sessionId: session.id, messageId: '', id: partId, status: 'cancelled' });
  }
}
