import type { Dispatch } from './events.js';
import type { FileInfo } from './parts.js';
import type { Rating } from './records.js';
import type { ApprovalAnswer, QuestionAnswer } from './requests.js';
import type { AgentState, SessionState } from './state.js';
import type { Choices } from './workspace.js';

export interface OutgoingMessage extends Choices {
  /** The id of the message already on show. It starts with `msg_`. */
  readonly id: string;
  readonly text: string;
  /** Each has a `url`, which is a `data:` address unless the host has uploaded it. */
  readonly files?: readonly FileInfo[];
  /** A command from the catalog. `text` is all that was typed: a slash, the command, then its arguments. */
  readonly command?: string;
}

/** An adapter's line to the controller. */
export interface AdapterLink {
  readonly dispatch: Dispatch;
  /** For reading only. */
  readonly state: AgentState;
  /** Aborts when the chat is removed or connected elsewhere. After that, only a run's own `dispatch` still works. */
  readonly signal: AbortSignal;
}

/** A link whose `dispatch` is bound to one session, whichever is on show later. */
export interface RunHandle extends AdapterLink {
  readonly sessionId: string;
  /** For reading only. While `session.isNew`, its id is one of ours: dispatch `session.adopt` to give it another. */
  readonly session: SessionState;
}

/** A backend. The elements offer what it has a method for, and nothing else. */
export interface AgentAdapter {
  /** The files that a prompt may carry, as in an input's `accept`. Without it, none can be attached. */
  readonly accept?: string;
  /** Opens whatever stays open, until `link.signal` aborts. It may be called again after that. */
  connect?(link: AdapterLink): Promise<void>;
  /** Wipes what the adapter itself has stored, at logout. */
  reset?(): Promise<void>;
  /**
   * Sends a prompt. Dispatch `run.start` once the backend has taken it, before resolving, and `run.end` whenever the
   * run ends. A rejection before `run.start` gives the prompt back to the composer.
   */
  send(message: OutgoingMessage, run: RunHandle): Promise<void>;
  /** Sends a prompt while a run is under way. */
  followUp?(message: OutgoingMessage, run: RunHandle): Promise<void>;
  /** Such a prompt steers the run, and does not wait for its end. */
  readonly steers?: boolean;
  stop?(run: RunHandle): Promise<void>;
  /** Resolving settles the request. An `AgentError` with the code `not-found` marks it as expired. */
  answerApproval?(answer: ApprovalAnswer, run: RunHandle): Promise<void>;
  answerQuestion?(answer: QuestionAnswer, run: RunHandle): Promise<void>;
  /**
   * Dispatches a session's history, status and open requests. An `AgentError` with the code `not-found` says that the
   * session is gone. Without this method the client owns the conversation, and the controller stores it.
   */
  loadSession?(run: RunHandle): Promise<void>;
  /** Dispatches the page of history before `cursor`, marked `older`. */
  loadOlder?(cursor: string, run: RunHandle): Promise<void>;
  /** `run` is bound to the parent. */
  closeSubagent?(id: string, run: RunHandle): Promise<void>;
  /** Dispatches `session.update` for each root session. Without it, the list is of the sessions on record. */
  listSessions?(link: AdapterLink): Promise<void>;
  /** Resolving sets the title. */
  renameSession?(title: string, run: RunHandle): Promise<void>;
  /** Resolving removes the session. */
  deleteSession?(run: RunHandle): Promise<void>;
  /** Dispatches `catalog`. */
  loadCatalog?(run: RunHandle): Promise<void>;
  /** Answers the last prompt again, in place of its answer. It dispatches `run.start` itself. */
  regenerate?(run: RunHandle): Promise<void>;
  /** Undoes a message and all after it, or with no id takes that back. */
  revert?(messageId: string | undefined, run: RunHandle): Promise<void>;
  /** Resolving sets the message's rating. */
  rate?(messageId: string, rating: Rating, run: RunHandle): Promise<void>;
  /** Summarises the conversation to free the context. */
  compact?(run: RunHandle): Promise<void>;
  /** Dispatches `session.update` with `changes`. */
  loadChanges?(run: RunHandle): Promise<void>;
  readArtifact?(id: string, run: RunHandle): Promise<Blob>;
}

/** A value, or a function that is asked for it on every request. */
export type Supplied<T> = T | (() => T | Promise<T>);

export const supply = async <T extends object | string | undefined>(value: Supplied<T>): Promise<T> =>
  typeof value === 'function' ? (value as () => T | Promise<T>)() : value;

/** What a protocol's `createAdapter` takes. */
export interface AdapterSettings<Options = object> {
  readonly endpoint?: string;
  readonly options?: Options;
  readonly headers?: Supplied<Readonly<Record<string, string>> | undefined>;
  readonly token?: Supplied<string | undefined>;
}
