import type { AdapterLink } from '../../model/adapter.js';

/** One line of a recording. An HTTP call is an `out` frame and an `in` frame with the same method and path. */
export interface RecordedFrame {
  /** Milliseconds from the start. */
  readonly t?: number;
  /** From the client's side: `in` or `out`. */
  readonly dir: string;
  /** The transport, such as `http` or `sse`. */
  readonly via?: string;
  readonly method?: string;
  readonly path?: string;
  readonly status?: number;
  /** With names in lower case. */
  readonly headers?: Readonly<Record<string, string>>;
  readonly data?: unknown;
}

/** What a protocol's `replay.ts` exports: it makes the function that takes a recording's frames in order. */
export type CreateReplayer = (link: AdapterLink) => (frame: RecordedFrame) => void;
