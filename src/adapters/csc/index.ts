import type { AdapterSettings, AgentAdapter } from '../../model/adapter.js';
import { omit } from '../../model/json.js';
import { createClient } from '../opencode/client.js';
import type { CscOptions } from './options.js';
import { CscTransport } from './transport.js';

export type { CscOptions };

/** A client of `csc serve`, or of a gateway in front of it. */
export function createAdapter(settings: AdapterSettings<CscOptions>): AgentAdapter {
  let server: CscTransport;
  const client = createClient((link) => (server = new CscTransport(settings, link)));
  return {
    // csc drops files, refuses a prompt during a run, does nothing on revert or summarize, and pages the wrong way.
    ...omit(client, 'accept', 'followUp', 'revert', 'compact', 'loadOlder'),
    // It finds a command in a prompt's text by itself.
    send: (message, run) => client.send(omit(message, 'command'), run),
    loadCatalog: async () => (await import('./commands.js')).loadCatalog(server),
    loadChanges: async (run) => (await import('./commands.js')).loadChanges(server, run),
  };
}
