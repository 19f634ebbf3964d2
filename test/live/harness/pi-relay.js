import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { backendNode } from './backend-install.js';

const { startRelay } = await import(process.env.AGENT_CHAT_SERVER ?? 'agent-chat-elements/server');

// pi asks nothing by itself.
const extension = `export default (pi) => {
  pi.on('tool_call', async ({ toolName, input }, { ui }) => {
    if (toolName === 'bash' && !(await ui.confirm('Run this command?', input.command))) return { block: true };
  });
  pi.registerCommand('pick', {
    description: 'Pick a colour',
    handler: async (_, { ui }) => ui.notify('Picked ' + (await ui.select('Which colour?', ['Red', 'Blue']))),
  });
  pi.registerCommand('name', {
    handler: async (ms, { ui }) => ui.notify('Named ' + (await ui.input('Which name?', 'A name', { timeout: +ms }))),
  });
  pi.registerCommand('later', { handler: async (_, { ui }) => void ui.input('Any time?') });
  pi.registerCommand('note', {
    handler: async (_, { ui }) => ui.notify('Noted ' + JSON.stringify(await ui.editor('Edit the note', 'Draft'))),
  });
};`;

/** The real CLI behind the relay, with an empty home and an empty project. */
export async function startPi(cli, modelUrl) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'agent-chat-live-')));
  const [home, directory] = [join(scratch, 'home'), join(scratch, 'project')];
  const models = ['one', 'two'].map((id) => ({
    id,
    reasoning: true,
    contextWindow: 100_000,
    input: ['text', 'image'],
  }));
  const files = {
    'models.json': {
      providers: { mock: { baseUrl: `${modelUrl}/v1`, api: 'openai-completions', apiKey: 'unused', models } },
    },
    'settings.json': {
      defaultProvider: 'mock',
      defaultModel: 'one',
      enableInstallTelemetry: false,
      retry: { baseDelayMs: 500, provider: { maxRetries: 0 } },
      compaction: { keepRecentTokens: 10 },
    },
    'extensions/ask.js': extension,
  };
  mkdirSync(directory);
  for (const [name, content] of Object.entries(files)) {
    const file = join(home, '.pi/agent', name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
  }
  const env = { HOME: home, PATH: process.env.PATH, PI_OFFLINE: '1', PI_SKIP_VERSION_CHECK: '1', PI_TELEMETRY: '0' };
  const relay = await startRelay({ backend: 'pi', command: [backendNode, cli, '--mode', 'rpc'], directory, env });
  const stop = () => relay.close().then(() => rmSync(scratch, { recursive: true, force: true }));
  return { ...relay, directory, stop };
}
