import { parseArgs } from 'node:util';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { commonjsPlugin } from './test/support/commonjs-plugin.js';
import { launchers } from './test/support/launchers.js';
import { mockServerPlugin } from './test/support/mock-server-plugin.js';

const { group, files } = parseArgs({
  strict: false,
  options: { group: { type: 'string' }, files: { type: 'string', multiple: true } },
}).values;

const [elements, markdown] = ['test/*.test.ts', 'test/markdown/*.test.ts'];
/** These use no DOM, so one browser is enough. */
const logic = 'test/{adapters,model,server}/**/*.test.ts';

/** The first two run side by side in `npm test`. */
const groups = {
  elements: { files: [elements], browser: 'chromium', port: 18171 },
  core: { files: [markdown, logic], browser: 'chromium', port: 18172 },
  firefox: { files: [elements, markdown], browser: 'firefox', port: 18173 },
  webkit: { files: [elements, markdown], browser: 'webkit', port: 18174 },
};
const { browser = 'chromium', port } = groups[group] ?? {};

export default {
  ...(group
    ? { groups: [{ name: group, files: files ?? groups[group].files }], port }
    : { files: [elements, markdown, logic] }),
  browsers: [await launchers[browser]()],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  hostname: '127.0.0.1',
  concurrency: 1,
  testsFinishTimeout: 180_000,
  testFramework: { config: { timeout: 15_000 } },
  plugins: [
    mockServerPlugin(),
    commonjsPlugin(),
    esbuildPlugin({
      ts: true,
      target: 'es2022',
      tsconfig: 'tsconfig.json',
      define: { 'process.env.NODE_ENV': '"production"' },
    }),
  ],
};
