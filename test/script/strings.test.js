import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { globSync } from 'tinyglobby';

const source = join(import.meta.dirname, '../../src');
const files = (pattern) => globSync(pattern, { cwd: source });

const contents = files(['i18n/en/*.ts', 'i18n/zh-cn/index.ts'])
  .map((path) => `export * from './${path}';`)
  .join('');
const [bundle] = buildSync({
  stdin: { contents, resolveDir: source },
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const { zhCN, ...english } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
const sections = Object.values(english).filter((section) => typeof section === 'object');
const keys = sections.flatMap(Object.keys);

const sample = (string) => (typeof string === 'function' ? string('\0', '\0') : string);

test('no two sections share a key', () => {
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

test('Chinese has exactly the keys of English, each of the same kind', () => {
  const kinds = (strings) =>
    Object.fromEntries(
      Object.entries(strings).map(([key, value]) => [key, [typeof value, typeof value === 'function' && value.length]]),
    );
  assert.deepEqual(kinds(zhCN), kinds(Object.assign({}, ...sections)));
});

test('no Chinese string is left in English', () => {
  const isEnglish = (text) => /[a-z]/i.test(text.replace('token', '')) && !/\p{Script=Han}/u.test(text);
  assert.deepEqual(Object.values(zhCN).map(sample).filter(isEnglish), []);
});

test('each sentence that is recognised by its English still stands in an adapter', () => {
  const adapters = files('{adapters,controllers}/**/*.ts')
    .map((path) => readFileSync(join(source, path), 'utf8'))
    .join();
  const isGone = (sentence) => !sentence.split('\0').every((piece) => adapters.includes(piece));
  assert.deepEqual(Object.values(english.adapterStrings).map(sample).filter(isGone), []);
});
