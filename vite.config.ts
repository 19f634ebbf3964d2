import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import { defineConfig, type UserConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { skipDefinedTags } from './scripts/defined-tags.js';
import { hoistImports } from './scripts/hoist-imports.js';
import { minifyTemplates } from './scripts/minify-templates.js';
import { LICENSES, shippedFiles } from './scripts/shipped-files.js';
import { staticProperties } from './scripts/static-properties.js';
import { trimMarked } from './scripts/trim-marked.js';

const entries = globSync([
  'src/{index,define}.ts',
  'src/{testing,server}/index.ts',
  'src/server/relay/cli.ts',
  'src/adapters/*/index.ts',
  'src/components/*/define.ts',
]);

/** One module per source file, with dependencies left to the host's bundler. */
const packageBuild: UserConfig['build'] = {
  emptyOutDir: true,
  minify: false,
  lib: { entry: entries, formats: ['es'] },
  rolldownOptions: {
    external: [/^node:/, ...Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`))],
    output: {
      preserveModules: true,
      preserveModulesRoot: 'src',
      // npm leaves folders named node_modules out of a package.
      entryFileNames: ({ name }) => `${name.replace('node_modules', 'vendor')}.js`,
    },
  },
};

/** Names the folder of chunks. A hash in each chunk's name would cost the script's first load 1%, and they change together. */
function buildHash(): string {
  const inputs = globSync(['src/**/*', 'scripts/*.js', 'package-lock.json', 'vite.config.ts']).sort();
  return inputs
    .reduce((hash, path) => hash.update(readFileSync(path)), createHash('sha256'))
    .digest('hex')
    .slice(0, 8);
}

/** Small modules that views use together. A file for each would take longer to ask for than to send. */
const sharedChunks = Object.entries({
  icons: /lucide/,
  controls: /theme\/(controls|row|card|progress)\.styles|base\/disclosure|lit(-html)?\/directives/,
  calls: /selectors\/(tools|tasks|subagents|arguments|steps|graph)\.ts|en\/(tool|task|subagent)\.ts/,
  panes: /components\/pane\/(pane|looks)|base\/show-place|selectors\/(artifacts|file-steps|file-edits)|en\/file\.ts/,
  workspace: /components\/pane\/|base\/(modal|save-export|fixed-rows)|selectors\/sessions|en\/modal\.ts/,
}).map(([name, test]) => ({ name, test, minShareCount: 2 }));

/** The self-contained script, with its chunks beside it. */
const scriptBuild: UserConfig['build'] = {
  outDir: 'dist/cdn',
  lib: { entry: { 'agent-chat': 'src/agent-chat.ts' }, formats: ['es'] },
  rolldownOptions: {
    // The script only re-exports a chunk. Were chunks to import it, one loaded as agent-chat.js?v=2 would run twice.
    preserveEntrySignatures: 'strict',
    output: {
      minify: true,
      comments: false,
      // Most of the core runs at once. V8 then compiles it as it arrives, off the main thread.
      postBanner: ({ name }) => (name === 'core' ? '//# allFunctionsCalledOnLoad' : ''),
      chunkFileNames: `chunks/${buildHash()}/[name].js`,
      codeSplitting: {
        groups: [
          { name: 'core', tags: ['$initial'] },
          { name: 'network', test: /adapters\/shared\/(frames|http|read|reconnect|run-watch|sse)\.ts/ },
          ...sharedChunks,
        ],
      },
    },
  },
};

export default defineConfig(({ mode }) => ({
  logLevel: 'warn',
  plugins: [
    minifyTemplates(),
    staticProperties(),
    trimMarked(),
    skipDefinedTags(),
    hoistImports({ 'console.view': ['session-list.view', 'session-commands'] }),
    shippedFiles(mode),
  ],
  define: mode === 'script' ? { 'process.env.NODE_ENV': '"production"' } : {},
  build: {
    target: 'es2022',
    reportCompressedSize: false,
    license: { fileName: LICENSES },
    ...(mode === 'script' ? scriptBuild : packageBuild),
  },
}));
