import type { ModelInfo } from '../../model/workspace.js';
import type { HttpOptions } from '../shared/http.js';
import type { ReconnectOptions } from '../shared/reconnect.js';
import type { FrameOptions } from '../shared/frames.js';
import type { RunWatchOptions } from '../shared/run-watch.js';

export interface OpencodeOptions extends HttpOptions, ReconnectOptions, FrameOptions, RunWatchOptions {
  /** The project's absolute path on the server. Defaults to the server's working folder. */
  readonly directory?: string;
  /** `provider/model`, for a session that has none yet. Defaults to the server's. */
  readonly model?: string;
  /** Such as `build` or `plan`. */
  readonly agent?: string;
  /** One of the model's variants, such as `high`. */
  readonly thinkingLevel?: string;
  /** The models to offer, in place of the server's list. With them the `/config` routes are never asked. */
  readonly models?: readonly ModelInfo[];
  /** Messages in a page of history. The default is 100. */
  readonly pageSize?: number;
  /** The model's context window in tokens. With it too, the `/config` routes are never asked. */
  readonly contextWindow?: number;
}
