import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';

// Installs a folder's dependencies if they are missing or older than its lockfile.
const folder = process.argv[2] ?? '.';
const installed = join(folder, 'node_modules/.package-lock.json');
const lockfile = join(folder, 'package-lock.json');

if (!existsSync(installed) || statSync(installed).mtimeMs < statSync(lockfile).mtimeMs) {
  execSync('npm ci --ignore-scripts --include=dev --no-audit --no-fund', { cwd: folder, stdio: 'inherit' });
}
