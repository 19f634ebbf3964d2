import type { Choices } from '../../model/workspace.js';
import type { FrameOptions } from '../shared/frames.js';
import type { ReconnectOptions } from '../shared/reconnect.js';
import type { RunWatchOptions } from '../shared/run-watch.js';

/** `agent`, `model` (as `provider/model`) and `thinkingLevel` are what a new session starts with. */
export interface OpenclawOptions extends Choices, ReconnectOptions, RunWatchOptions, FrameOptions {
  /** What the Gateway's `auth.mode` takes `token` for. The default is `token`. */
  readonly auth?: 'token' | 'password';
  /** Stored rows in a page of history. The default is 200. */
  readonly pageSize?: number;
  /** How long the handshake or a request may take. The default is 30,000. */
  readonly requestTimeoutMs?: number;
  /** A link that is silent for this long is opened again. The Gateway ticks every 30 s. The default is 70,000. */
  readonly heartbeatTimeoutMs?: number;
}
