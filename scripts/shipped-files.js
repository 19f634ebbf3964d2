import { transformSync } from 'esbuild';
import { appendFileSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { globSync } from 'tinyglobby';

export const LICENSES = 'LICENSES.md';

const read = (path) => readFileSync(path, 'utf8');

/** Adds what no module imports: the themes, the classic loader, and the licence of Prism, which is wrapped as our source. */
export function shippedFiles(mode) {
  return {
    name: 'shipped-files',
    generateBundle() {
      const emit = (fileName, source) => this.emitFile({ type: 'asset', fileName, source });
      for (const path of globSync('src/theme/presets/*.css')) emit(`themes/${basename(path)}`, read(path));
      if (mode !== 'script') return;
      const options = { loader: 'ts', format: 'iife', target: 'es2022', minify: true };
      emit('loader.js', transformSync(read('src/loader.ts'), options).code);
    },
    writeBundle({ dir }) {
      const { name, version, license } = JSON.parse(read('node_modules/prismjs/package.json'));
      const text = read('node_modules/prismjs/LICENSE');
      appendFileSync(join(dir, LICENSES), `\n## ${name} - ${version} (${license})\n\n${text}`);
    },
  };
}
