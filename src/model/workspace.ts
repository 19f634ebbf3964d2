import type { FileInfo, Timed } from './parts.js';
import type { Usage } from './usage.js';

export interface ModelInfo {
  /** What a prompt's `model` takes. */
  readonly id: string;
  readonly label?: string;
  readonly provider?: string;
  readonly contextWindow?: number;
  /** `off`, `minimal`, `low`, `medium`, `high`, `adaptive` or the backend's own. */
  readonly thinkingLevels?: readonly string[];
  readonly defaultThinkingLevel?: string;
}

/** An agent, or a command without its slash. */
export interface Offer {
  readonly id: string;
  readonly label?: string;
  readonly description?: string;
}

/** What the backend has to choose from. */
export interface Catalog {
  readonly models?: readonly ModelInfo[];
  readonly defaultModel?: string;
  readonly agents?: readonly Offer[];
  readonly commands?: readonly Offer[];
  /** For a backend whose levels do not depend on the model. */
  readonly thinkingLevels?: readonly string[];
}

/** What a prompt may choose, by the ids in the catalog. One that is left out stays as the session has it. */
export interface Choices {
  readonly model?: string;
  readonly agent?: string;
  readonly thinkingLevel?: string;
}

/** Work that goes on in the background, and may outlive its run. */
export interface Task extends Timed {
  readonly id: string;
  readonly status: 'running' | 'completed' | 'failed' | 'stopped';
  /** The tool call that started it. */
  readonly callId?: string;
  readonly description?: string;
  /** Such as `agent`, `shell` or `workflow`. */
  readonly kind?: string;
  readonly summary?: string;
  readonly phases?: readonly { readonly title: string; readonly status?: string }[];
  readonly toolCalls?: number;
  /** Only what no message or subagent reports, since it is added to the session's. */
  readonly usage?: Usage;
}

/** A file that the agent made. */
export interface Artifact extends FileInfo {
  readonly id: string;
  readonly callId?: string;
  readonly tool?: string;
  readonly createdAt?: number;
  readonly updatedAt?: number;
  readonly previewable?: boolean;
}

export interface FileChange {
  readonly path: string;
  /** A unified diff. */
  readonly diff: string;
  readonly status?: 'added' | 'modified' | 'deleted';
  readonly additions?: number;
  readonly deletions?: number;
}
