import type { AdapterSettings, AgentAdapter } from '../../model/adapter.js';
import { createClientOwnedAdapter } from '../shared/client-owned/adapter.js';
import type { AgUiOptions } from './options.js';
import { agUiProtocol } from './protocol.js';

export type { ClientTool } from '../shared/client-tools.js';
export type { TodoMapping } from '../shared/todo-mapping.js';
export type { AgUiOptions };

/** A client of an AG-UI agent. */
export const createAdapter = (settings: AdapterSettings<AgUiOptions>): AgentAdapter =>
  createClientOwnedAdapter(settings, agUiProtocol(settings.options));
