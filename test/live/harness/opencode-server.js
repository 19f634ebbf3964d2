import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { findOnPath, installDebianPackage } from '../../../scripts/browser.js';
import { installBackend } from './backend-install.js';
import { serve } from './loopback.js';

const configFor = (modelUrl) => ({
  autoupdate: false,
  share: 'disabled',
  lsp: false,
  formatter: false,
  server: { mdns: false },
  experimental: { openTelemetry: false },
  enabled_providers: ['mock'],
  model: 'mock/scripted',
  small_model: 'mock/scripted',
  permission: { bash: 'ask', edit: 'ask', webfetch: 'deny', websearch: 'deny' },
  command: { ask: { description: 'Asks for something', template: 'Please $ARGUMENTS' } },
  provider: {
    mock: {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${modelUrl}/v1`, apiKey: 'unused' },
      models: {
        scripted: { tool_call: true, reasoning: true, limit: { context: 100_000, output: 4000 } },
        small: {
          name: 'Small',
          tool_call: true,
          limit: { context: 50_000, output: 4000 },
          variants: { high: { reasoningEffort: 'high' } },
        },
      },
    },
  },
});

const switchedOff = ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD', 'CLAUDE_CODE', 'EXTERNAL_SKILLS'];

function createProject(folder, files, env) {
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const git = (...args) => execFileSync('git', args, { cwd: folder, env, stdio: 'ignore' });
  git('init');
  git('add', '.');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-m', 'Start');
}

/** A folder's first request and first turn take many seconds on a busy machine, which no test's wait should include. */
async function warmUp({ url, directory, authorization }) {
  async function call(method, route, body) {
    const response = await fetch(`${url}${route}?${new URLSearchParams({ directory })}`, {
      method,
      headers: { authorization, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${route}: ${response.status} ${await response.text()}`);
    return response.json();
  }
  const { id } = await call('POST', '/session', { title: 'Warm-up' });
  await call('POST', `/session/${id}/message`, { parts: [{ type: 'text', text: 'Warm up' }] });
  await call('DELETE', `/session/${id}`);
}

/** The real server, behind a password, with an empty home and a project of `files` that is not its working folder. */
export async function startOpencode(modelUrl, files) {
  // Install scripts are off, so the launcher is not linked.
  const binary = join(
    installBackend('opencode'),
    `node_modules/opencode-${process.platform}-${process.arch}/bin/opencode`,
  );
  if (!findOnPath('rg')) installDebianPackage('ripgrep');
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'agent-chat-live-')));
  const [home, directory] = [join(scratch, 'home'), join(scratch, 'project')];
  const password = randomBytes(16).toString('hex');
  const env = {
    HOME: home,
    PATH: process.env.PATH,
    LANG: 'C.UTF-8',
    npm_config_offline: 'true',
    OPENCODE_CONFIG_CONTENT: JSON.stringify(configFor(modelUrl)),
    OPENCODE_SERVER_PASSWORD: password,
    OPENCODE_PURE: '1',
    ...Object.fromEntries(switchedOff.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
  };
  mkdirSync(home);
  createProject(directory, files, env);

  // Given port 0 it prefers its usual one, which a developer's own server may want.
  const free = await serve(() => {});
  free.stop();
  const args = ['serve', '--hostname', '127.0.0.1', '--port', new URL(free.url).port];
  const child = spawn(binary, args, { cwd: home, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  process.once('exit', () => child.kill('SIGKILL'));
  async function stop() {
    child.kill('SIGKILL');
    await exited;
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  }
  for await (const line of createInterface(child.stdout)) {
    if (!line.includes('listening')) continue;
    const server = { url: free.url, directory, authorization: `Basic ${btoa(`opencode:${password}`)}`, stop };
    await warmUp(server).catch((error) => stop().then(() => Promise.reject(error)));
    return server;
  }
  await stop();
  throw new Error('opencode ended before it listened.');
}
