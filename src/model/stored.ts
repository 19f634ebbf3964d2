import type { Json } from './json.js';
import { isActive, type SessionInfo, type Todo, type TranscriptMessage } from './records.js';
import type { Approval, QuestionRequest } from './requests.js';
import { transcriptOf } from './selectors/transcript.js';
import type { AgentState, SessionState } from './state.js';
import type { ContextUsage, Usage } from './usage.js';
import type { Artifact, Task } from './workspace.js';

export const FORMAT_VERSION = 1;

interface StoredView {
  readonly id: string;
  readonly isNew: boolean;
  readonly draft: string;
  readonly memory: readonly (readonly [string, Json])[];
}

/** A record's key is its kind, then for a session its id. */
export type StoredRecord =
  | { readonly kind: 'current'; readonly data: Pick<StoredView, 'id' | 'isNew'> }
  | { readonly kind: 'preferences'; readonly data: StoredView['memory'] }
  | { readonly kind: 'view'; readonly data: StoredView }
  | { readonly kind: 'conversation'; readonly data: StoredConversation };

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
    // A draft's attachments are stored with the draft.
    memory: session.memory.entries().filter(([key]) => key !== 'files'),
    children: session.children.values().map((child) => storeConversation(state, child)),
  };
}
