import { readFileSync } from 'node:fs';

/**
 * The script defines every public tag at once, so a view's later import of one has nothing to fetch. Left in, it would
 * cost the first load a chunk of the bundler's helpers.
 */
export function skipDefinedTags() {
  const defined = readFileSync('src/define.ts', 'utf8');
  return {
    name: 'skip-defined-tags',
    apply: (_, { mode }) => mode === 'script',
    transform: (source) => ({
      code: source.replace(/import\(["'][./]+\/([\w-]+\/define\.js)["']\)/g, (call, path) =>
        defined.includes(`/${path}`) ? 'Promise.resolve({})' : call,
      ),
      map: null,
    }),
  };
}
