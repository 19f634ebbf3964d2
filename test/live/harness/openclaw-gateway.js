import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify, stripVTControlCharacters } from 'node:util';
import { backendNode, installBackend } from './backend-install.js';
import { serve } from './loopback.js';

const model = (id) => ({
  id,
  name: id,
  reasoning: true,
  input: ['text', 'image'],
  contextWindow: 128_000,
  maxTokens: 8192,
  cost: { input: 1, output: 2, cacheRead: 0, cacheWrite: 0 },
});

const configFor = ({ modelUrl, port, token, directory, home }) => ({
  gateway: {
    mode: 'local',
    bind: 'loopback',
    port,
    auth: { mode: 'token', token },
    controlUi: { enabled: false, allowedOrigins: ['https://portal.example'] },
    trustedProxies: ['127.0.0.1'],
  },
  update: { checkOnStart: false, auto: { enabled: false } },
  telemetry: { enabled: false },
  discovery: { mdns: { mode: 'off' } },
  plugins: { enabled: false },
  browser: { enabled: false },
  cron: { enabled: false },
  logging: { file: join(home, 'gateway.log') },
  tools: { exec: { mode: 'ask' } },
  agents: {
    defaults: { workspace: directory, skipBootstrap: true, heartbeat: { every: '0m' }, model: { primary: 'mock/one' } },
  },
  models: {
    mode: 'replace',
    catalogRefresh: { enabled: false },
    providers: {
      mock: {
        baseUrl: `${modelUrl}/v1`,
        apiKey: 'unused',
        api: 'openai-completions',
        models: ['one', 'two'].map(model),
      },
    },
  },
});

const switches = [
  ...['NO_AUTO_UPDATE', 'DISABLE_BONJOUR', 'NO_RESPAWN', 'SKIP_CHANNELS', 'SKIP_CRON', 'SKIP_GMAIL_WATCHER'],
  ...['SKIP_CANVAS_HOST', 'SKIP_BROWSER_CONTROL_SERVER'],
];

/** The real Gateway, behind a token, with an empty home and a workspace of `files`. */
export async function startGateway(modelUrl, files) {
  const installed = join(installBackend('openclaw'), 'node_modules/openclaw');
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'agent-chat-live-')));
  const [home, directory] = [join(scratch, 'home'), join(scratch, 'project')];
  const token = randomBytes(16).toString('hex');
  const free = await serve(() => {});
  free.stop();
  const port = Number(new URL(free.url).port);
  for (const folder of [join(home, '.openclaw'), directory]) mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(directory, name), content);
  const config = configFor({ modelUrl, port, token, directory, home });
  writeFileSync(join(home, '.openclaw/openclaw.json'), JSON.stringify(config));
  const env = {
    HOME: home,
    TMPDIR: scratch,
    PATH: `${dirname(backendNode)}:/usr/bin:/bin`,
    LANG: 'C.UTF-8',
    DO_NOT_TRACK: '1',
    OPENCLAW_EXEC_SHELL_SNAPSHOT: '0',
    ...Object.fromEntries(switches.map((name) => [`OPENCLAW_${name}`, '1'])),
  };
  // Install scripts are off, and the package does not start without this one.
  await promisify(execFile)(backendNode, ['scripts/postinstall-bundled-plugins.mjs'], { cwd: installed, env });

  const args = [join(installed, 'openclaw.mjs'), 'gateway'];
  const child = spawn(backendNode, args, { cwd: home, env, stdio: ['ignore', 'pipe', 'pipe'], detached: true });
  let complaints = '';
  child.stderr.on('data', (chunk) => (complaints += chunk));
  const exited = once(child, 'exit');
  // It has workers of its own, and on SIGTERM it waits minutes for open runs.
  const kill = () => child.exitCode ?? child.signalCode ?? process.kill(-child.pid, 'SIGKILL');
  process.once('exit', kill);
  async function stop() {
    kill();
    await exited;
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
  for await (const line of createInterface(child.stdout)) {
    if (!/\[gateway\] ready/.test(stripVTControlCharacters(line))) continue;
    child.stdout.resume();
    const command = (words) => promisify(execFile)(backendNode, [args[0], ...words], { cwd: home, env });
    return { url: `ws://127.0.0.1:${port}`, token, directory, command, stop };
  }
  await stop();
  throw new Error(`The Gateway ended before it was ready:\n${complaints}`);
}
