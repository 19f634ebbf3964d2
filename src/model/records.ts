import type { Json } from './json.js';
import type { Part, Timed } from './parts.js';
import type { Problem } from './problem.js';
import type { Usage } from './usage.js';
import type { Choices, FileChange } from './workspace.js';

export type Role = 'user' | 'assistant';

export type RunOutcome = 'completed' | 'failed' | 'cancelled';

export type Rating = 'good' | 'bad' | 'none';

export interface Message {
  /** Unique within its session. */
  readonly id: string;
  readonly role: Role;
  /** Milliseconds since the epoch, as all times are. */
  readonly createdAt?: number;
  readonly firstTokenAt?: number;
  readonly completedAt?: number;
  readonly model?: string;
  readonly agent?: string;
  readonly usage?: Usage;
  readonly error?: Problem;
  /** A run ended with this message. Without it, a run reaches to the next prompt and counts as completed. */
  readonly outcome?: RunOutcome;
  /** A prompt that the backend holds back until the agent is ready for it. */
  readonly queued?: boolean;
  /** Questions that the user may want to ask next. */
  readonly suggestions?: readonly string[];
  /** The user's verdict on an answer. */
  readonly rating?: Rating;
  /** Kept in the transcript, but not drawn. */
  readonly hidden?: boolean;
}

export interface TranscriptMessage extends Message {
  readonly parts: readonly Part[];
}

export interface Transcript {
  readonly messages: readonly TranscriptMessage[];
}

export interface Run extends Timed {
  readonly id?: string;
  /** `waiting` is before the backend has confirmed the run; `suspended` is waiting for the user. */
  readonly status: 'waiting' | 'running' | 'suspended' | RunOutcome;
  /** The user asked to stop, and the backend has yet to. */
  readonly stopping?: boolean;
}

export const isActive = (run: Run | undefined): run is Run & { status: 'waiting' | 'running' | 'suspended' } =>
  run?.status === 'waiting' || run?.status === 'running' || run?.status === 'suspended';

export type TodoStatus = 'pending' | 'in_progress' | 'completed' | 'cancelled';

export interface Todo {
  readonly id: string;
  readonly content: string;
  readonly status: TodoStatus;
}

export interface SessionInfo extends Choices {
  readonly title?: string;
  readonly createdAt?: number;
  readonly updatedAt?: number;
  /** The last message, where a list of sessions gives it. */
  readonly preview?: string;
  /** How far its todos are, where a list of sessions gives that without them. */
  readonly todoProgress?: { readonly completed: number; readonly total: number };
  /** Every file that the session has changed, where the backend keeps track. */
  readonly changes?: readonly FileChange[];
  /** State that the agent shares with the page. */
  readonly shared?: Json;
}

export interface Notice extends Problem {
  /** A notice replaces the one with its id. There is one for each level by default. */
  readonly id: string;
  readonly level: 'info' | 'warning' | 'error';
}

export interface Connection {
  /** `offline` is a lost link, on which nothing can be sent. After `failed`, such as a 401, a send tries again. */
  readonly status: 'connecting' | 'online' | 'reconnecting' | 'offline' | 'failed';
  readonly problem?: Problem;
}
