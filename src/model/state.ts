import { Collection } from './collection.js';
import { createId } from './id.js';
import type { Json } from './json.js';
import type { Part } from './parts.js';
import { Cell } from './reactive.js';
import type { Connection, Message, Notice, Run, SessionInfo, Todo } from './records.js';
import type { Approval, QuestionRequest } from './requests.js';
import type { Settings } from './settings.js';
import type { ContextUsage, Usage } from './usage.js';
import type { Artifact, Catalog, Task } from './workspace.js';

export class MessageState {
  readonly info: Cell<Message>;
  readonly parts = new Collection<Part>();
  /** A prompt's parts as this page sent them, since the backend's echo may leave out a file's content. */
  sent?: readonly Part[];

  constructor(
    info: Message,
    /** The session's epoch when this message was last written to, or -1 if it came finished from history. */
    public epoch: number,
  ) {
    this.info = new Cell(info);
  }
}

/** Where a part is. */
export interface PartRef {
  readonly message: MessageState;
  readonly partId: string;
}

export class SessionState {
  /** Unlike `id`, this never changes. */
  readonly key = createId('key');
  /** Nothing has been sent in it, so no backend knows it. */
  isNew = false;
  readonly info = new Cell<SessionInfo>({});
  readonly parent = new Cell<SessionState | undefined>(undefined);
  readonly children = new Collection<SessionState>();
  readonly loading = new Cell(false);

  readonly messages = new Collection<MessageState>();
  /** Set while there are older messages to load. */
  readonly cursor = new Cell<string | undefined>(undefined);
  /** Tool parts by call id, and subagent parts by child id. */
  readonly tools = new Collection<PartRef>();
  readonly subagents = new Collection<PartRef>();
  readonly lastReasoning = new Cell<PartRef | undefined>(undefined);

  /** The run under way, or else the last one. */
  readonly run = new Cell<Run | undefined>(undefined);
  /** Counts the starts and ends of runs. */
  epoch = 0;
  /** Prompts whose parts are still our own, since the backend has not echoed them. */
  readonly unechoed = new Set<MessageState>();
  /** The epochs of the runs that the user asked to stop. */
  readonly stoppedEpochs = new Set<number>();
  endedRunId?: string;
  /** Text, reasoning and retries that the next content ends. */
  flowing: PartRef[] = [];
  readonly openTools = new Set<PartRef>();
  /** Requests that a replay must not open again, by id. One that was resolved before it came has no record. */
  readonly settled = new Map<string, object | undefined>();

  readonly todos = new Cell<readonly Todo[]>([]);
  /** The todo card follows this part, or with no `partId` starts the message. */
  readonly todoPlace = new Cell<{ message: MessageState; partId?: string } | undefined>(undefined);
  readonly context = new Cell<ContextUsage | undefined>(undefined);
  /** The sum over the messages, and the backend's own sum. */
  readonly spent = new Cell<Usage | undefined>(undefined);
  readonly reportedSpent = new Cell<Usage | undefined>(undefined);
  readonly notices = new Collection<Notice>();
  readonly tasks = new Collection<Task>();
  readonly artifacts = new Collection<Artifact>();

  /** The message at the top of the list's view. */
  readonly inView = new Cell<MessageState | undefined>(undefined);
  readonly draft = new Cell('');
  /** What must outlive a row and a reload: open cards, half-typed answers, decisions, an adapter's own notes. */
  readonly memory = new Collection<Json>();

  constructor(public id: string) {}
}

interface Pending<Kind, Request> {
  readonly kind: Kind;
  readonly request: Request;
  /** The session that asks. */
  readonly session: SessionState;
  /** An answer is on its way. */
  readonly answering?: boolean;
}

export type PendingApproval = Pending<'approval', Approval>;
export type PendingQuestion = Pending<'question', QuestionRequest>;
export type PendingRequest = PendingApproval | PendingQuestion;

export const requestKey = (session: SessionState, id: string): string => `${session.key}/${id}`;

export class AgentState {
  readonly sessions = new Collection<SessionState>();
  /** The session on show. */
  readonly current = new Cell(this.newSession());
  /** Open requests of every session, oldest first, by `requestKey`. */
  readonly requests = new Collection<PendingRequest>();
  readonly connection = new Cell<Connection>({ status: 'online' });
  readonly catalog = new Cell<Catalog>({});
  readonly settings = new Cell<Settings>({});
  /** The reader's choices for all sessions, which outlive a reload: the tab, the columns, whether thinking shows. */
  readonly preferences = new Collection<Json>();

  /** The session with this id, which is created if it is unknown. */
  session(id: string): SessionState {
    let session = this.sessions.get(id);
    if (!session) this.sessions.set(id, (session = new SessionState(id)));
    return session;
  }

  newSession(): SessionState {
    const session = this.session(createId('chat'));
    session.isNew = true;
    return session;
  }
}
