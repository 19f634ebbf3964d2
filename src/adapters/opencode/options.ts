import type { HttpOptions } from '../shared/http.js';
import type { ReconnectOptions } from '../shared/reconnect.js';
import type { FrameOptions } from '../shared/frames.js';

export interface OpencodeOptions extends HttpOptions, ReconnectOptions, FrameOptions {
  /** The project's absolute path on the server. Defaults to the server's working folder. */
  readonly directory?: string;
  /** `provider/model`. Defaults to the session's, then the server's. */
  readonly model?: string;
  /** Such as `build` or `plan`. */
  readonly agent?: string;
  /** Messages in a page of history. The default is 100. */
  readonly pageSize?: number;
  /** The model's context window in tokens. With it, `/config/providers`, which holds API keys, is never asked for. */
  readonly contextWindow?: number;
}
