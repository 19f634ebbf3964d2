import type { JsonObject } from '../../model/json.js';
import type { FrameOptions } from '../shared/frames.js';
import type { HttpOptions } from '../shared/http.js';
import type { RunWatchOptions } from '../shared/run-watch.js';
import type { Routes } from './routes.js';

export interface PiWebOptions extends HttpOptions, FrameOptions, RunWatchOptions {
  readonly routes?: Routes;
  /** The adapter's names for events that the server calls something else, by the server's name. */
  readonly events?: Readonly<Record<string, string>>;
  /** Rewrites each event, after `events`, for a server whose fields differ. */
  readonly readEvent?: (event: JsonObject) => JsonObject;
  /** The model's context window in tokens. The server does not report it. */
  readonly contextWindow?: number;
}
