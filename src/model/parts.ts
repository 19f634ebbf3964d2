import type { Json } from './json.js';
import type { Decision, QuestionSet, RequestOutcome } from './requests.js';
import type { Usage } from './usage.js';

/** Times are milliseconds since the epoch. */
export interface Timed {
  readonly startedAt?: number;
  readonly endedAt?: number;
}

interface PartBase extends Timed {
  /** Unique within its message. */
  readonly id: string;
  /** Kept in the transcript, but not drawn: a call that has a card of its own, or text meant for the model. */
  readonly hidden?: boolean;
}

interface Prose extends PartBase {
  readonly text: string;
  readonly streaming?: boolean;
  /** The run ended before the text did. */
  readonly interrupted?: boolean;
}

export interface TextPart extends Prose {
  readonly type: 'text';
}

export interface ReasoningPart extends Prose {
  readonly type: 'reasoning';
  readonly redacted?: boolean;
}

export interface FileInfo {
  readonly name?: string;
  readonly mediaType?: string;
  /** Usually a `data:` address. One on the network is not fetched unasked. */
  readonly url?: string;
  readonly path?: string;
  readonly size?: number;
}

export type ToolStatus = 'pending' | 'running' | 'completed' | 'error' | 'denied' | 'timeout' | 'interrupted';

/** The kinds with a body of their own. Hosts may register more. */
export type ToolKind = 'terminal' | 'read' | 'glob' | 'grep' | 'edit' | 'write' | 'fetch' | 'search' | 'question';

/** One call of a tool or skill. */
export interface ToolCall extends Timed {
  readonly name: string;
  readonly status: ToolStatus;
  /** The id that requests and `#tool:` links use. Defaults to the part's id. */
  readonly callId?: string;
  /** Guessed from `name` when absent. */
  readonly kind?: ToolKind | (string & {});
  /** Shown in place of `name`. */
  readonly label?: string;
  /** Shown in place of the key argument. */
  readonly title?: string;
  readonly input?: Json;
  /** The input as JSON text, while it streams. */
  readonly inputText?: string;
  readonly output?: Json;
  readonly error?: string;
  readonly exitCode?: number;
  /** What the call changed, or will change, as a unified diff. */
  readonly diff?: string;
  /** The call made a new file. */
  readonly created?: boolean;
  /** How many files or lines a search found. */
  readonly matches?: number;
  /** Lines of output, where the backend counted more than it sent. */
  readonly outputLines?: number;
  readonly files?: readonly FileInfo[];
  /** From 0 to 100. */
  readonly percent?: number;
  readonly step?: string;
  readonly detail?: string;
  readonly tokens?: number;
  readonly cost?: number;
  /** Wins over `startedAt` and `endedAt`. */
  readonly durationMs?: number;
  readonly decision?: Decision;
}

export interface ToolPart extends PartBase, ToolCall {
  readonly type: 'tool';
}

export type SubagentStatus = 'pending' | 'running' | 'completed' | 'failed' | 'cancelled' | 'closed';

export interface Subagent extends Timed {
  /** The id of the child session. */
  readonly id: string;
  readonly status: SubagentStatus;
  readonly label?: string;
  readonly title?: string;
  readonly nickname?: string;
  readonly name?: string;
  readonly role?: string;
  readonly prompt?: string;
  readonly path?: string;
  /** What it is doing now. */
  readonly activity?: string;
  /** Defaults to the child session's last answer. */
  readonly result?: string;
  readonly error?: string;
  /** Counted only where the child session reports none. */
  readonly usage?: Usage;
}

export interface SubagentPart extends PartBase, Subagent {
  readonly type: 'subagent';
}

/** The receipt of a question. Its id is `question:` and the id of its tool call, else of its request. */
export interface QuestionPart extends PartBase, QuestionSet {
  readonly type: 'question';
  readonly outcome: RequestOutcome;
  readonly answers?: readonly (readonly string[])[];
}

export interface FilePart extends PartBase, FileInfo {
  readonly type: 'file';
}

export interface SourcePart extends PartBase {
  readonly type: 'source';
  readonly title?: string;
  readonly url?: string;
}

export interface Retry {
  readonly status: 'scheduled' | 'active' | 'completed' | 'failed' | 'cancelled';
  readonly attempt: number;
  readonly maxAttempts?: number;
  readonly reason?: string;
  /** When the next attempt is due, on the browser's clock. */
  readonly retryAt?: number;
}

export interface RetryPart extends PartBase, Retry {
  readonly type: 'retry';
}

/** Something that happened to the conversation, rather than something said in it. */
export interface Marker {
  readonly kind: 'compaction' | 'subtask' | 'hook' | 'memory' | 'diagnostics' | 'attachment';
  readonly title?: string;
  readonly detail?: string;
  readonly failed?: boolean;
}

export interface MarkerPart extends PartBase, Marker {
  readonly type: 'marker';
}

/** An application's own content, drawn by the renderer registered for its `name`. */
export interface DataPart extends PartBase {
  readonly type: 'data';
  readonly name: string;
  readonly data: Json;
}

export type Part =
  | TextPart
  | ReasoningPart
  | ToolPart
  | SubagentPart
  | QuestionPart
  | FilePart
  | SourcePart
  | RetryPart
  | MarkerPart
  | DataPart;

export type PartOf<Type extends Part['type']> = Extract<Part, { type: Type }>;

/** Some fields of a part, with those that say which. */
export type PartUpdate = { [Type in Part['type']]: Partial<PartOf<Type>> & { id: string; type: Type } }[Part['type']];

export const isProse = (part: Part | undefined): part is TextPart | ReasoningPart =>
  part?.type === 'text' || part?.type === 'reasoning';

/** Whether a tool call or subagent has yet to end. */
export const isUnderway = (status: string | undefined): boolean => status === 'pending' || status === 'running';
