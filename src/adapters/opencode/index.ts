import type { AdapterSettings, AgentAdapter } from '../../model/adapter.js';
import { createClient } from './client.js';
import type { OpencodeOptions } from './options.js';
import { Transport } from './transport.js';

export type { OpencodeOptions };

/** A client of `opencode serve`. */
export const createAdapter = (settings: AdapterSettings<OpencodeOptions>): AgentAdapter =>
  createClient((link) => new Transport(settings, link));
