import type { Socket } from 'socket.io-client';
import type { FrameOptions } from '../shared/frames.js';
import type { HttpOptions } from '../shared/http.js';
import type { ReconnectOptions } from '../shared/reconnect.js';
import type { RunWatchOptions } from '../shared/run-watch.js';
import type { NetaclawNames } from './names.js';

/** A path under the endpoint, where `:id` is the session's, or a function that resolves to what it would answer. */
export type Route = string | ((call: { sessionId?: string; title?: string; signal: AbortSignal }) => Promise<unknown>);

/** NetaClaw's routes are unknown. What has no route is not offered. */
export interface NetaclawRoutes {
  /** GET. Without it the browser keeps the conversations. */
  readonly history?: Route;
  /** GET. */
  readonly sessions?: Route;
  /** GET. */
  readonly catalog?: Route;
  /** PATCH. */
  readonly rename?: Route;
  /** DELETE. */
  readonly delete?: Route;
}

export interface NetaclawOptions extends HttpOptions, ReconnectOptions, FrameOptions, RunWatchOptions {
  readonly names?: Partial<NetaclawNames>;
  readonly routes?: NetaclawRoutes;
  /** Gives the host's own socket, which the adapter then neither opens nor closes. */
  readonly socket?: () => Socket;
  /** The server acknowledges each command, with `{ error }` if it refuses, and a prompt with `{ sessionId }`. */
  readonly acknowledges?: boolean;
  /** The agent for a prompt that chooses none. */
  readonly agent?: string;
  /** The levels on offer, unless the catalog has them. The default is off, low, medium and high. */
  readonly thinkingLevels?: readonly string[];
  /** The largest command, in bytes. Socket.IO drops the link on one past its limit. The default is 1,000,000. */
  readonly maxCommandSize?: number;
  /** How often to fetch an answer whose stream has a gap. The default is 1,000. */
  readonly catchUpIntervalMs?: number;
}
