import type { FileInfo } from './parts.js';
import type { TranscriptMessage } from './records.js';

export interface Limits {
  /** Bytes in one attachment. */
  readonly fileSize?: number;
  /** Attachments in one prompt. */
  readonly fileCount?: number;
  /** File types, as in an input's `accept`. */
  readonly accept?: string;
  /** Bytes in a file that is previewed. */
  readonly previewSize?: number;
}

/** The host's choices about what is shown. */
export interface Settings {
  /** Origins whose images load without a click. */
  readonly imageOrigins?: readonly string[];
  readonly thinking?: 'auto' | 'collapsed';
  /** Tokens that a session may spend. */
  readonly budget?: number;
  readonly avatars?: boolean;
  readonly graph?: boolean;
  readonly prompts?: readonly (string | { readonly label: string; readonly text: string })[];
  readonly limits?: Limits;
  readonly upload?: (file: File, context: { readonly signal: AbortSignal }) => Promise<FileInfo>;
  readonly loadThumbnail?: (file: FileInfo) => Promise<Blob | undefined>;
  /** Gives a node, a Lit template or text. */
  readonly renderFooter?: (message: TranscriptMessage) => unknown;
}
