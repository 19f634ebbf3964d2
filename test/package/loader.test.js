import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { servePortal, STRICT_CSP } from '../../scripts/serve.js';
import { FAST_CHAT, playTour, serve, visit, watch } from './pages.js';
import { run, tarball, temporaryFolder } from './project.js';

const unpacked = temporaryFolder();
await run(`tar -xzf "${tarball}"`, unpacked);
const folder = join(unpacked, 'package/dist/cdn');
const mount = '/static/vendor/chat';
const loader = `${mount}/loader.js`;

const portal = (head, policy = STRICT_CSP) =>
  serve({ folder, mount, html: head + FAST_CHAT, headers: { 'Content-Security-Policy': policy } });
const exportsAreTheDefinedClasses = async (page) =>
  assert.ok(
    await page.evaluate(async () => (await window.AgentChatElements).AgentChat === customElements.get('agent-chat')),
  );

test('the loader starts the chat from a sub-path, under the strict policy', async () => {
  await visit(await portal(`<script src="${loader}"></script>`), playTour);
});

test('with a nonce it loads every chunk, and a classic script reaches the exports', async () => {
  const head = `<script nonce="abc123" src="${loader}"></script>
    <script nonce="abc123">AgentChatElements.then(({ registerStrings }) => (document.title = typeof registerStrings))</script>`;
  const policy = `${STRICT_CSP}; script-src 'nonce-abc123'; trusted-types lit-html dompurify`;
  await visit(await portal(head, policy), async (page) => {
    await playTour(page);
    assert.equal(await page.title(), 'function');
  });
});

test('included twice and beside the module, it passes ?v= on and fetches no chunk twice', async () => {
  const head = `<script src="${loader}?v=2"></script><script src="${loader}?v=3"></script>
    <script type="module" src="${mount}/agent-chat.js"></script>`;
  const requests = await visit(await portal(head), async (page) => {
    await playTour(page);
    await exportsAreTheDefinedClasses(page);
  });
  const queries = requests
    .filter((address) => address.includes('agent-chat.js'))
    .map((address) => new URL(address).search);
  assert.deepEqual(queries.sort(), ['', '?v=2']);
  assert.equal(new Set(requests).size, requests.length);
});

test('a <base>, and an element with the name of its global, do not mislead it', async () => {
  const head = `<base href="/elsewhere/"><p id="AgentChatElements"></p><script defer src="${loader}"></script>`;
  await visit(await portal(head), exportsAreTheDefinedClasses);
});

test('loaded as a module, it says what to load instead', async () => {
  const { errors } = await watch(await portal(`<script type="module" src="${loader}"></script>`), () => {});
  assert.match(errors.join(), /As a module, load agent-chat\.js/);
});

for (const [name, tag] of [
  ['the loader', (base) => `<script src="${base}/loader.js?v=2"></script>`],
  ['the module', (base) => `<script type="module" src="${base}/agent-chat.js"></script>`],
]) {
  test(`${name} and a theme work from another origin, with the documented CSP and CORS`, async () => {
    const cdn = await serve({ folder, mount, headers: { 'Access-Control-Allow-Origin': '*' } });
    const head = `${tag(cdn + mount)}<link rel="stylesheet" href="${cdn}${mount}/themes/compact.css">`;
    const policy = `${STRICT_CSP}; script-src 'self' ${cdn}; style-src 'self' ${cdn}`;
    const requests = await visit(await portal(head, policy), playTour);
    assert.deepEqual(
      requests.filter((address) => address.includes(mount) && !address.startsWith(`${cdn}/`)),
      [],
    );
  });
}

test('without CORS the promise rejects, naming the file', async () => {
  const cdn = await serve({ folder, mount, headers: {} });
  const address = await portal(`<script src="${cdn}${loader}"></script>`, `${STRICT_CSP}; script-src ${cdn}`);
  const { errors } = await watch(address, (page) =>
    assert.rejects(
      page.evaluate(() => window.AgentChatElements),
      /agent-chat\.js/,
    ),
  );
  assert.match(errors.join(), /CORS/);
});

test('the plain HTML example works with the published script', async () => {
  const server = await servePortal(0, folder);
  await visit(`http://127.0.0.1:${server.address().port}/chat.html`, playTour).finally(() => server.close());
});
