import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromiumOptions } from './scripts/browser.js';
import { commonjsPlugin } from './test/support/commonjs-plugin.js';
import { mockServerPlugin } from './test/support/mock-server-plugin.js';

export default {
  files: 'test/**/*.test.ts',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  hostname: '127.0.0.1',
  concurrency: 1,
  testsFinishTimeout: 180_000,
  testFramework: { config: { timeout: 15_000 } },
  browsers: [chromeLauncher({ launchOptions: chromiumOptions() })],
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
