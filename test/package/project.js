import { exec } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after } from 'node:test';
import { promisify } from 'node:util';
import manifest from '../../package.json' with { type: 'json' };

/** Written by `npm pack`, which `npm run test:package` runs first. */
export const tarball = resolve(`${manifest.name}-${manifest.version}.tgz`);

// What npm tells this script about the checkout would mislead the npm that it starts elsewhere.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|userconfig)$)|NODE_TEST)/.test(name),
  ),
);

/** Resolves to a command's output, and rejects with it if the command fails. */
export const run = (command, cwd) =>
  promisify(exec)(command, { cwd, env, timeout: 600_000 }).then(
    ({ stdout }) => stdout,
    (error) => Promise.reject(new Error(`${error.message}\n${error.stdout}`)),
  );

const folders = [];
after(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A folder outside the checkout, so that nothing resolves from our own node_modules. */
export function temporaryFolder(source) {
  const folder = mkdtempSync(join(tmpdir(), 'agent-chat-'));
  folders.push(folder);
  if (source) cpSync(source, folder, { recursive: true, filter: (path) => !/node_modules|\.angular/.test(path) });
  return folder;
}

export const install = (spec, folder, flags = '') =>
  run(`npm install --prefer-offline --no-audit --no-fund ${flags} "${spec}"`, folder);
