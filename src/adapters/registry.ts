import type { AdapterSettings, AgentAdapter } from '../model/adapter.js';
import { AgentError } from '../model/problem.js';

const protocols = {
  'ag-ui': () => import('./ag-ui/index.js'),
  'ai-sdk': () => import('./ai-sdk/index.js'),
  csc: () => import('./csc/index.js'),
  codex: () => import('./codex/index.js'),
  demo: () => import('./demo/index.js'),
  netaclaw: () => import('./netaclaw/index.js'),
  openclaw: () => import('./openclaw/index.js'),
  opencode: () => import('./opencode/index.js'),
  pi: () => import('./pi/index.js'),
  'pi-web': () => import('./pi-web/index.js'),
};

export type Protocol = keyof typeof protocols;

type OptionsOf<Module> = Module extends { createAdapter(settings: AdapterSettings<infer Options>): unknown }
  ? Options
  : never;

/** The `options` that a protocol takes. */
export type ProtocolOptions<Name extends Protocol = Protocol> = OptionsOf<
  Awaited<ReturnType<(typeof protocols)[Name]>>
>;

export async function loadAdapter(protocol: string, settings: AdapterSettings): Promise<AgentAdapter> {
  if (!Object.hasOwn(protocols, protocol)) {
    throw new AgentError(
      'configuration',
      `Unknown protocol "${protocol}". Use one of: ${Object.keys(protocols).join(', ')}.`,
    );
  }
  const { createAdapter } = await protocols[protocol as Protocol]();
  return createAdapter(settings);
}
