import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { globSync } from 'tinyglobby';
import { build } from 'vite';
import { FAST_CHAT, playTour, serve, visit } from './pages.js';
import { install, run, temporaryFolder } from './project.js';

/** Installs the package, and nothing else, in an empty folder. */
export async function installAlone(spec) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await install(spec, folder);
  cpSync('test/package/fixtures/consumer', folder, { recursive: true });
  return { folder, installed: join(folder, 'node_modules/agent-chat-elements') };
}

/** Every module that the package exports. */
export function entriesOf(installed) {
  const { name, exports } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  return Object.entries(exports)
    .filter(([, target]) => target?.default)
    .flatMap(([path, target]) => {
      const files = globSync(target.default, { cwd: installed });
      assert.ok(files.length, `${path} exports nothing`);
      return files.map((file) => path.replace('*', file.split('/').at(-2)));
    })
    .filter((path) => exports[path] !== null)
    .map((path) => name + path.slice(1));
}

/** Bundles a page of the fixture, and resolves to the folder of the result. */
export async function bundle(root, name) {
  const outDir = join(root, name);
  const rolldownOptions = { input: join(root, `${name}.html`) };
  await build({ root, configFile: false, logLevel: 'error', build: { outDir, rolldownOptions } });
  return outDir;
}

/** What must work however the package was installed. */
export function testConsumer(source, { folder, installed }) {
  test(`${source}: the script tag works from a sub-path`, async () => {
    const mount = '/static/vendor/chat';
    const html = `<script type="module" src="${mount}/agent-chat.js"></script>${FAST_CHAT}`;
    await visit(await serve({ folder: join(installed, 'dist/cdn'), mount, html }), playTour);
  });

  test(`${source}: a bundler takes the chat and a theme`, async () => {
    const origin = await serve({ folder: await bundle(folder, 'chat') });
    await visit(`${origin}/chat.html`, async (page) => {
      await playTour(page);
      const rules = await page.evaluate(() => [...document.styleSheets[0].cssRules].map(({ cssText }) => cssText));
      assert.match(rules.join(), /--agent-/);
    });
  });

  for (const module of ['NodeNext', 'Preserve']) {
    test(`${source}: the types hold without skipLibCheck, with module ${module}`, async () => {
      const entries = entriesOf(installed).filter((entry) => !/\/(react|vue)$/.test(entry));
      writeFileSync(join(folder, 'entries.ts'), entries.map((entry) => `import '${entry}';\n`).join(''));
      await run(`node "${resolve('node_modules/typescript/bin/tsc')}" --module ${module}`, folder);
    });
  }
}
