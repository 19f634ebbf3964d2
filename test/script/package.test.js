import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

test('every entry imports without a DOM', async () => {
  const inFolder = (folder, file) =>
    readdirSync(`src/${folder}`, { recursive: true }).flatMap(
      (path) => new RegExp(`^([\\w-]+).${file}$`).exec(path)?.[1] ?? [],
    );
  const entries = [
    'define',
    'testing',
    'server',
    'react',
    'vue',
    ...inFolder('components', 'define.ts')
      .filter((name) => !['base', 'diff-view', 'log-view'].includes(name))
      .map((name) => `define/${name}`),
    ...inFolder('adapters', 'index.ts').map((name) => `adapters/${name}`),
  ];
  assert.ok(entries.includes('define/todo-card') && entries.includes('adapters/opencode'));
  for (const entry of entries) await import(`agent-chat-elements/${entry}`);
});

test('replay() runs a recording in Node', async () => {
  const { replay } = await import('agent-chat-elements/testing');
  const lines = readFileSync('test/recordings/opencode/bash-allowed.jsonl', 'utf8').trim().split('\n');
  const controller = await replay(
    'opencode',
    lines.map((line) => JSON.parse(line)),
  );
  const call = controller
    .transcript()
    .messages.flatMap(({ parts }) => parts)
    .find(({ type }) => type === 'tool');
  assert.deepEqual([call.name, call.status], ['bash', 'completed']);
});

test('the script and what it imports at once stay under 63.5 kB gzipped', () => {
  const files = new Set([new URL('../../dist/cdn/agent-chat.js', import.meta.url).href]);
  let bytes = 0;
  for (const file of files) {
    const code = readFileSync(new URL(file));
    bytes += gzipSync(code).length;
    for (const [, path] of String(code).matchAll(/(?:from|import)"(\.[^"]+)"/g)) files.add(new URL(path, file).href);
  }
  assert.ok(files.size > 1 && bytes < 63_500, `${bytes} bytes in ${files.size} files`);
});

test('each built element observes the attributes that the manifest gives it', async () => {
  const exported = await import('agent-chat-elements');
  const { modules } = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const elements = modules.flatMap(({ declarations }) =>
    declarations.filter(({ name, tagName }) => tagName && exported[name]),
  );
  assert.ok(elements.length > 30);
  for (const { name, attributes = [] } of elements) {
    const unobserved = attributes.filter((attribute) => !exported[name].observedAttributes.includes(attribute.name));
    assert.deepEqual(unobserved, [], name);
  }
});
