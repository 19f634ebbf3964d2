import { build } from 'esbuild';

/** What we import from the packages that ship only CommonJS. */
const imports = { 'socket.io-client': 'io', anser: 'default', 'partial-json': 'parse', papaparse: 'default' };

/** Serves those packages as modules, which is what a bundler does for the build. */
export const commonjsPlugin = () => ({
  name: 'commonjs',
  async serve({ path }) {
    const name = Object.keys(imports).find((name) => path.startsWith(`/node_modules/${name}/`));
    if (!name) return undefined;
    const stdin = { contents: `export { ${imports[name]} } from '${name}';`, resolveDir: process.cwd() };
    const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', write: false });
    return outputFiles[0].text;
  },
});
