import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const isRoot = process.getuid?.() === 0;
const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const desktopInstalls = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export const findOnPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const findChromium = () =>
  process.env.CHROME_PATH ?? names.map(findOnPath).find(Boolean) ?? desktopInstalls.find(existsSync);

export function installDebianPackage(name) {
  if (!findOnPath('apt-get')) throw new Error(`${name} is not installed. Install it, then run this command again.`);
  console.log(`Installing Debian's ${name}…`);
  for (const step of [['update'], ['install', '-y', '--no-install-recommends', name]]) {
    const [command, ...args] = [...(isRoot ? [] : ['sudo']), 'apt-get', '-qq', ...step];
    execFileSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  }
}

/** Launch options for Chromium, which is installed first if neither CHROME_PATH nor PATH has one. */
export function chromiumOptions() {
  if (!findChromium()) installDebianPackage('chromium');
  return {
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}
