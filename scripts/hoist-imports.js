import { posix } from 'node:path';

/**
 * A browser learns of a chunk's imports only once it has the chunk, so each level of them costs a round trip. This has
 * every chunk that is loaded on demand name all its levels at once. `companions` lists, by a chunk's name, the chunks
 * that it would go on to load.
 */
export function hoistImports(companions) {
  return {
    name: 'hoist-imports',
    apply: (_, { mode }) => mode === 'script',
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const fileOf = (name) =>
        chunks.find((chunk) => chunk.name === name)?.fileName ?? this.error(`No chunk is named "${name}".`);
      for (const chunk of chunks.filter(({ isDynamicEntry, name }) => isDynamicEntry && name !== 'core')) {
        const needed = new Set([...chunk.imports, ...(companions[chunk.name] ?? []).map(fileOf)]);
        for (const file of needed) for (const next of bundle[file].imports) needed.add(next);
        for (const file of [chunk.fileName, fileOf('core'), ...chunk.imports]) needed.delete(file);
        // After its own imports, so that the chunks run in the same order.
        chunk.code += [...needed].map((file) => `import"./${posix.basename(file)}";`).join('');
      }
    },
  };
}
