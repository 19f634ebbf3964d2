import { execFileSync } from 'node:child_process';
import { delimiter, dirname, resolve } from 'node:path';

/** The Node that runs real backends: LIVE_NODE if it is set, else this one. */
export const backendNode = process.env.LIVE_NODE ?? process.execPath;

/** For a test's `skip` option: the reason, if `backendNode` is older than a backend needs. */
export function needsNode(major) {
  const version = execFileSync(backendNode, ['--version'], { encoding: 'utf8' });
  return parseInt(version.slice(1)) < major && `needs Node ${major}: set LIVE_NODE to its executable`;
}

/** Installs the packages of test/live/backends/<name>, which are kept apart for their size, and gives that folder. */
export function installBackend(name) {
  const folder = resolve('test/live/backends', name);
  const env = { ...process.env, PATH: dirname(backendNode) + delimiter + process.env.PATH };
  execFileSync(process.execPath, ['scripts/install.js', folder], { stdio: 'inherit', env });
  return folder;
}
