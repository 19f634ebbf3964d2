import type { Choices } from '../../model/workspace.js';
import type { RelayClientOptions } from '../shared/relay.js';
import type { RunWatchOptions } from '../shared/run-watch.js';

/** `model`, `agent` (`default` or `plan`) and `thinkingLevel` are what a new session starts with. */
export interface CodexOptions extends Choices, RelayClientOptions, RunWatchOptions {
  /** Turns in a page of history. The default is 25. */
  readonly pageSize?: number;
}
