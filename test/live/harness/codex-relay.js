import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installBackend } from './backend-install.js';

const { startRelay } = await import(process.env.AGENT_CHAT_SERVER ?? 'agent-chat-elements/server');

const switchedOff = `apps plugins remote_plugin api_key_model_discovery daemon_auto_start daemon_updates in_app_updates
  shell_snapshot unbounded_connection_retries`.split(/\s+/);

const configFor = (modelUrl, model, features) => `
model = "${model}"
model_provider = "scripted"
model_context_window = 128000
model_reasoning_summary = "detailed"
check_for_update_on_startup = false
web_search = "disabled"
analytics.enabled = false
feedback.enabled = false
otel = { exporter = "none", metrics_exporter = "none" }
tools.update_plan.enabled = true
${switchedOff.map((name) => `features.${name} = false`).join('\n')}
${features.map((name) => `features.${name} = true`).join('\n')}

[model_providers.scripted]
name = "Scripted"
base_url = "${modelUrl}/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 2
`;

/** The real server behind the real relay, with an empty home and an empty project. */
export async function startCodex(modelUrl, { model = 'gpt-5.5', features = [] } = {}) {
  const vendor = join(installBackend('codex'), `node_modules/@openai/codex-${process.platform}-${process.arch}/vendor`);
  const command = [join(vendor, readdirSync(vendor)[0], 'bin/codex'), 'app-server', '--strict-config'];
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'agent-chat-live-')));
  const [home, temp, directory] = ['home', 'temp', 'project'].map((name) => join(scratch, name));
  for (const folder of [home, temp, directory]) mkdirSync(folder);
  writeFileSync(join(home, 'config.toml'), configFor(modelUrl, model, features));
  const env = { PATH: '/usr/bin:/bin', LANG: 'C.UTF-8', HOME: home, CODEX_HOME: home, TMPDIR: temp };
  const options = { backend: 'codex', command, directory, env };
  let relay = await startRelay(options);
  const { url, port, token } = relay;
  return {
    url,
    token,
    directory,
    /** Starts both again on the same home, with further flags for Codex or other options for the relay. */
    async restart({ flags = [], ...changes } = {}) {
      await relay.close();
      relay = await startRelay({ ...options, port, token, command: [...command, ...flags], ...changes });
    },
    async stop() {
      await relay.close();
      rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
