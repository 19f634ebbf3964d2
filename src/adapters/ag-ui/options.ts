import type { Supplied } from '../../model/adapter.js';
import type { Json } from '../../model/json.js';
import type { ClientOwnedOptions } from '../shared/client-owned/protocol.js';

export interface AgUiOptions extends ClientOwnedOptions {
  /** What the agent should know of the page. */
  readonly context?: Supplied<readonly { readonly description: string; readonly value: string }[] | undefined>;
  /** Passed to the agent as it is. */
  readonly forwardedProps?: Supplied<{ readonly [key: string]: Json } | undefined>;
  /** A session's shared state, until the agent or the page changes it. The default is `{}`. */
  readonly initialState?: Json;
}
