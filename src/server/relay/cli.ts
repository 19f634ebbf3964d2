#!/usr/bin/env node
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { toProblem } from '../../model/problem.js';
import { policies, type RelayBackend } from './policies.js';
import { startRelay } from './relay.js';

const USAGE = `Usage: agent-chat-relay <${Object.keys(policies).join('|')}> [options] [-- program arguments...]

  --directory <path>  The folder that the agent works in (default: the current one)
  --origin <origin>   A page origin to allow; may be repeated (default: loopback origins)
  --host <address>    The address to listen on (default: 127.0.0.1)
  --port <number>     The port to listen on (default: any free one)

The token is AGENT_CHAT_RELAY_TOKEN, or else a random one in a private file.`;

/** A file, since what a server prints tends to end up in a log. */
function saveToken(token: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'agent-chat-relay-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, 'token');
  writeFileSync(file, token, { mode: 0o600 });
  return file;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      directory: { type: 'string' },
      origin: { type: 'string', multiple: true },
      host: { type: 'string' },
      port: { type: 'string', default: '0' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [backend, ...command] = positionals;
  if (values.help) return console.log(USAGE);
  if (!backend) throw new Error(USAGE);
  const token = process.env.AGENT_CHAT_RELAY_TOKEN;
  // Without a handler, a signal would skip the `exit` event that ends the backend.
  let close = (): Promise<void> => Promise.resolve();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => void close().then(() => process.exit()));
  const relay = await startRelay({
    backend: backend as RelayBackend,
    command: command.length ? command : undefined,
    directory: values.directory,
    origins: values.origin,
    host: values.host,
    port: Number(values.port),
    token,
  });
  close = relay.close;
  console.log(`Relaying ${backend} at ${relay.url}`);
  if (!token) console.log(`The token is in ${saveToken(relay.token)}`);
}

main().catch((error) => {
  console.error(toProblem(error).message);
  process.exitCode = 1;
});
