import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { bundle, entriesOf, installAlone, testConsumer } from './consumer.js';
import { serve, visit } from './pages.js';
import { run, tarball } from './project.js';

const project = await installAlone(tarball);
const { folder, installed } = project;
const read = (path) => readFileSync(join(installed, path), 'utf8');
const manifest = JSON.parse(read('package.json'));
const tags = JSON.parse(read(manifest.customElements)).modules.flatMap(({ declarations }) =>
  declarations.map(({ tagName }) => tagName),
);
const named = (items, wanted) => items.find(({ name }) => name === wanted);

testConsumer('Tarball', project);

test('every entry imports on a server', async () => {
  const entries = entriesOf(installed);
  writeFileSync(join(folder, 'server.js'), entries.map((entry) => `import '${entry}';\n`).join(''));
  await run('node server.js', folder);
});

test('the define entries are the public tags, and no others', async () => {
  const defined = entriesOf(installed).flatMap((entry) => /\/define\/(.+)/.exec(entry)?.[1] ?? []);
  assert.deepEqual(defined.map((name) => `agent-${name}`).sort(), tags.toSorted());
  await assert.rejects(run(`node -e "import('agent-chat-elements/define/log-view')"`, folder), /PATH_NOT_EXPORTED/);
});

test('one card brings only that card, in under 15 kB gzipped with Lit and its view', async (t) => {
  const built = await bundle(folder, 'card');
  const requests = await visit(`${await serve({ folder: built })}/card.html`, async (page) => {
    await page.getByText('Ship it').waitFor();
    const defined = await page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), tags);
    assert.deepEqual(defined, ['agent-todo-card']);
  });
  const scripts = new Set(requests.filter((address) => address.endsWith('.js')));
  const sizes = [...scripts].map((address) => gzipSync(readFileSync(built + new URL(address).pathname)).length);
  const bytes = sizes.reduce((sum, size) => sum + size);
  t.diagnostic(`${bytes} bytes in ${sizes.length} files`);
  assert.ok(bytes < 15_000, `${bytes} bytes`);
});

test('the themes ship for bundlers and beside the script', () => {
  for (const name of ['default', 'compact', 'bubbles']) {
    const source = readFileSync(`src/theme/presets/${name}.css`, 'utf8');
    assert.deepEqual([read(`dist/themes/${name}.css`), read(`dist/cdn/themes/${name}.css`)], [source, source]);
  }
});

test('the licence of each bundled library ships with its code', () => {
  const copied = ['lucide', 'prismjs'];
  const inScript = Object.keys(manifest.dependencies).filter((name) => name !== 'ws');
  for (const [path, names] of [
    ['dist/LICENSES.md', copied],
    ['dist/cdn/LICENSES.md', [...copied, ...inScript]],
  ]) {
    const sections = read(path).split(/^## (?=\S+ - \d)/m);
    for (const name of names) {
      const section = sections.find((text) => text.startsWith(`${name} - `));
      assert.match(section ?? '', /copyright/i, `${name} in ${path}`);
    }
  }
});

test('editors are told of every tag, with its choices, events, parts and tokens', () => {
  const html = JSON.parse(read('dist/editor/vscode.html-data.json'));
  const css = JSON.parse(read('dist/editor/vscode.css-data.json'));
  const { contributions } = JSON.parse(read(manifest['web-types']));
  for (const listed of [html.tags, contributions.html.elements])
    assert.deepEqual(
      listed.map(({ name }) => name),
      tags,
    );

  const { attributes } = named(html.tags, 'agent-chat');
  assert.ok(named(named(attributes, 'protocol').values, 'opencode'));
  assert.equal(named(attributes, 'avatars').valueSet, 'v');
  assert.ok(named(css.pseudoElements, '::part(composer)'));
  for (const { properties } of [css, contributions.css]) {
    for (const token of ['--agent-color-accent', '--agent-content-width']) assert.ok(named(properties, token), token);
  }

  const composer = named(contributions.html.elements, 'agent-composer');
  assert.ok(named(composer.js.events, 'agent-send'));
  assert.deepEqual(named(composer.attributes, 'theme').value.type.sort(), ["'auto'", "'dark'", "'light'"]);
});

test('publint and attw find nothing', async () => {
  const tools = 'test/package/tools';
  await run(`node scripts/install.js ${tools}`);
  await run(`npm exec --no -- publint run --strict "${tarball}"`, tools);
  // attw passes over entries with a wildcard, so it is given one of each kind.
  const samples = '--include-entrypoints define/todo-card adapters/opencode';
  await run(`npm exec --no -- attw "${tarball}" --profile esm-only ${samples}`, tools);
});
