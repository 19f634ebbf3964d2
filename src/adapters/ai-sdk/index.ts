import type { AdapterSettings, AgentAdapter } from '../../model/adapter.js';
import { createClientOwnedAdapter } from '../shared/client-owned/adapter.js';
import type { AiSdkOptions } from './options.js';
import { aiSdkProtocol } from './protocol.js';

export type { ClientTool } from '../shared/client-tools.js';
export type { TodoMapping } from '../shared/todo-mapping.js';
export type { AiSdkOptions };

/** A client of the AI SDK's UI message stream. */
export const createAdapter = (settings: AdapterSettings<AiSdkOptions>): AgentAdapter =>
  createClientOwnedAdapter(settings, aiSdkProtocol(settings.options));
