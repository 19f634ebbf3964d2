import { parseArgs } from 'node:util';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { commonjsPlugin } from './test/support/commonjs-plugin.js';
import { launchers } from './test/support/launchers.js';
import { mockServerPlugin } from './test/support/mock-server-plugin.js';

const { group, files } = parseArgs({
  strict: false,
  options: { group: { type: 'string' }, files: { type: 'string', multiple: true } },
}).values;

/** Other browsers than Chromium run the tests of the elements. The rest use no DOM. */
const elementTests = ['test/*.test.ts', 'test/markdown/*.test.ts'];

export default {
  ...(group ? { groups: [{ name: group, files: files ?? elementTests }] } : { files: 'test/**/*.test.ts' }),
  browsers: [await launchers[group ?? 'chromium']()],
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
