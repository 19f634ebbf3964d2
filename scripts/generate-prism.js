import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

// Prism is written for a global `Prism`: importing it would replace the host page's own and highlight the host's code.
// This wraps its core and each grammar in a function, so that we can make private instances.
const require = createRequire(import.meta.url);
const folder = new URL('../src/markdown/generated/', import.meta.url);
const stampFile = new URL('stamp', folder);
const { version } = require('prismjs/package.json');
const stamp = createHash('sha256')
  .update(version)
  .update(readFileSync(new URL(import.meta.url)))
  .digest('hex');

/** Names that models write and Prism does not know. */
const extraAliases = {
  bash: ['zsh'],
  batch: ['bat', 'cmd'],
  c: ['h'],
  cpp: ['c++', 'cc', 'hpp'],
  csharp: ['c#'],
  fsharp: ['f#'],
  go: ['golang'],
  hcl: ['terraform', 'tf'],
  javascript: ['mjs', 'cjs'],
  json: ['jsonc', 'jsonl'],
  markup: ['vue', 'svelte'],
  powershell: ['ps1', 'pwsh'],
  protobuf: ['proto'],
  rust: ['rs'],
  'shell-session': ['console'],
};
/** Grammars that colour what is embedded in another. */
const embedded = { markup: ['css', 'javascript'] };

const write = (name, text) => writeFileSync(new URL(name, folder), text);
const source = (id) => readFileSync(require.resolve(`prismjs/components/prism-${id}.min.js`), 'utf8');
const banner = `/*! Prism ${version}, MIT licence, (c) Lea Verou */\n`;

function generate() {
  const { languages } = require('prismjs/components.json');
  const ids = Object.keys(languages).filter((id) => id !== 'meta');
  const listed = (id, field) => [languages[id][field] ?? []].flat();
  const chain = (id) => [...listed(id, 'require').flatMap(chain), id];

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const id of ids) write(`prism-${id}.js`, `${banner}export default function (Prism) {\n${source(id)}\n}\n`);
  const hidden = 'document, module, global, WorkerGlobalScope';
  const rows = ids.map((id) => {
    const names = [id, ...listed(id, 'alias'), ...(extraAliases[id] ?? [])];
    const before = [...new Set([id, ...(embedded[id] ?? [])].flatMap(chain))];
    return `[${JSON.stringify(names.join(' '))}, () => import('./prism-${id}.js'), ${JSON.stringify(before.length > 1 ? before.join(' ') : undefined) ?? ''}]`;
  });
  write(
    'prism.js',
    `${banner}export function createPrism(window = {}, ${hidden}) {\n${source('core')}\nreturn Prism;\n}\n` +
      `export const grammars = [\n${rows.join(',\n')}\n];\n`,
  );
  write(
    'prism.d.ts',
    `import type * as Prism from 'prismjs';
export function createPrism(): typeof Prism;
/** Per grammar: its id and aliases, its loader, and the ids to install in order if it needs others. */
export const grammars: [names: string, load: () => Promise<{ default(prism: typeof Prism): void }>, chain?: string][];
`,
  );
  write('stamp', stamp);
}

if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) generate();
