import type { Supplied } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import type { ContextUsage, Usage } from '../../model/usage.js';
import type { ClientOwnedOptions } from '../shared/client-owned/protocol.js';
import type { ReconnectOptions } from '../shared/reconnect.js';

export interface MetadataReading {
  /** All that one response has used. */
  readonly usage?: Usage;
  readonly context?: ContextUsage;
  readonly model?: string;
}

export interface AiSdkOptions extends ClientOwnedOptions, ReconnectOptions {
  /** More fields for every request's body. */
  readonly body?: Supplied<JsonObject | undefined>;
  /** The server answers `GET <endpoint>/<chat id>/stream`, so a cut or a reload need not end an answer. */
  readonly resume?: boolean;
  /** Reads a response's metadata. The default takes `model`, and the SDK's usage object as `totalUsage` or `usage`. */
  readonly readMetadata?: (metadata: JsonObject) => MetadataReading;
}
