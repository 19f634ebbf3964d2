import type { PartUpdate, Retry, Subagent, SubagentStatus, ToolCall } from './parts.js';
import type { Problem } from './problem.js';
import type { Connection, Message, Notice, RunOutcome, SessionInfo, Todo, TranscriptMessage } from './records.js';
import type { Approval, Decision, QuestionAnswer, QuestionRequest, RequestOutcome } from './requests.js';
import type { ContextUsage, Usage } from './usage.js';
import type { Artifact, Catalog, Task } from './workspace.js';

interface InPart {
  messageId: string;
  partId: string;
}

interface Delta extends InPart {
  delta: string;
  /** Where the delta starts in the text, in UTF-16 units. With it, a repeat or a late arrival is harmless. */
  offset?: number;
}

interface WholeText extends InPart {
  text: string;
}

/** The fields of each event, by type. Updates merge: a field that is left out keeps its value. */
export interface EventFields {
  /**
   * The conversation, oldest first. It replaces the one on record, but never wipes streamed text, a prompt on its way
   * or, given a `cursor`, older pages. `cursor` is what `loadOlder` needs for the page before; `older` marks that page.
   */
  history: { messages: readonly TranscriptMessage[]; cursor?: string; older?: boolean };
  'run.start': { runId?: string };
  'run.end': { runId?: string; status: RunOutcome | 'suspended'; error?: Problem };
  /** A failed model call will be tried again after `delayMs`. The next content marks the retry as completed. */
  'run.retry': Omit<Retry, 'status' | 'retryAt'> & { delayMs?: number };
  /**
   * A user's message takes the place of the prompt that it echoes: the one with its id, the one named by `replaces`,
   * or the oldest with the text of `parts`.
   */
  'message.update': Partial<Omit<Message, 'id'>> & {
    messageId: string;
    parts?: readonly PartUpdate[];
    replaces?: string;
  };
  'message.remove': { messageId: string };
  'text.delta': Delta;
  'reasoning.delta': Delta;
  'text.set': WholeText;
  'reasoning.set': WholeText;
  'tool.update': InPart & Partial<ToolCall> & { hidden?: boolean; inputDelta?: string; outputDelta?: string };
  /** `id` is the child's session id. A child keeps the card in the message that first mentioned it. */
  'subagent.update': Partial<Omit<Subagent, 'status'>> & {
    messageId: string;
    id: string;
    status?: SubagentStatus | 'started' | 'interacted' | 'returned';
  };
  /** Any part. Text ends with `streaming: false`. */
  'part.update': { messageId: string; part: PartUpdate };
  'part.remove': InPart;
  /** The whole list. Its card goes after the given part, by default where the run first sent a list. */
  'todos.update': { todos: readonly Todo[] } & Partial<InPart>;
  /**
   * `usage` is all that one message has used, by default the last. `total` is the backend's own sum for the session
   * without its subagents, and wins over the sum of the messages.
   */
  'usage.update': { context?: ContextUsage; usage?: Usage; messageId?: string; total?: Usage };
  'approval.request': Approval;
  'approval.resolved': { id: string; decision?: Decision; outcome?: RequestOutcome };
  'question.request': QuestionRequest;
  'question.resolved': QuestionAnswer & { outcome?: RequestOutcome };
  'session.update': SessionInfo & { parentId?: string };
  /** The backend has given a new session its id. */
  'session.adopt': { id: string };
  'session.remove': object;
  'task.update': Partial<Task> & { id: string };
  'artifact.update': Artifact;
  /** The first of `agents` is the one that answers when none is chosen. */
  catalog: Catalog;
  notice: Omit<Notice, 'id'> & { id?: string };
  'notice.remove': { id: string };
  connection: Connection;
  /** A frame that could not be read. The host is told, and the stream goes on. */
  malformed: { message: string; frame?: unknown };
  /** A frame of a type that the adapter does not know. It is handed to the host. */
  unknown: { frame: unknown };
}

export type EventType = keyof EventFields;

export type EventOf<Type extends EventType> = EventFields[Type] & {
  type: Type;
  /** Defaults to the session that sent, or else the one on show. */
  sessionId?: string;
  /** When it happened. Defaults to now. */
  at?: number;
};

export type AgentEvent = { [Type in EventType]: EventOf<Type> }[EventType];

export type Dispatch = (event: AgentEvent) => void;
