import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { globSync } from 'tinyglobby';
import ts from 'typescript';
import { chromiumOptions } from '../../scripts/browser.js';

const FENCE = /^```(\w*)\n([^]*?)^```/gm;
const pages = globSync(['*.md', 'docs/**/*.md']).map((path) => ({ path, text: readFileSync(path, 'utf8') }));
const snippetsIn = (language) =>
  pages.flatMap(({ path, text }) =>
    [...text.matchAll(FENCE)].filter((match) => match[1] === language).map((match) => ({ path, code: match[2] })),
  );

test('every link in the docs leads somewhere', () => {
  const anchorsOf = (path) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [
      ...text
        .replace(FENCE, '')
        .replace(/`[^`\n]*`/g, '')
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ].flatMap(([link, file, anchor]) => {
      const target = file ? join(dirname(path), file) : path;
      return existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)) ? [] : `${path}: ${link}`;
    }),
  );
  assert.deepEqual(broken, []);
});

test('every token in a CSS snippet is one that the script reads', () => {
  const sources = globSync('src/**/*.ts')
    .map((path) => readFileSync(path, 'utf8'))
    .join('');
  const reference = readFileSync('docs/theming.md', 'utf8').replace(FENCE, '');
  const tokens = snippetsIn('css').flatMap(({ code }) => code.match(/--agent-[\w-]+/g) ?? []);
  assert.ok(tokens.length);
  assert.deepEqual(
    tokens.filter((token) => !reference.includes(token) && !sources.includes(token)),
    [],
  );
});

test("every JavaScript snippet agrees with the package's types", () => {
  const snippets = new Map(
    snippetsIn('js').map(({ path, code }, index) => [
      resolve(`test/script/${path.replaceAll('/', '-')}-${index}.ts`),
      `${code.replaceAll('/assets/agent-chat/agent-chat.js', 'agent-chat-elements')}\nexport {};`,
    ]),
  );
  snippets.set(
    resolve('test/script/snippet-names.d.ts'),
    `import 'agent-chat-elements/define';
    import type * as Elements from 'agent-chat-elements';
    declare global {
      const chat: Elements.AgentChat, launcher: Elements.AgentLauncher;
      const controller: Elements.AgentController, run: Elements.RunHandle;
    }`,
  );
  const options = {
    strict: false,
    noEmit: true,
    skipLibCheck: true,
    types: [],
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.NodeNext,
  };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => snippets.get(resolve(path)) ?? readFile(path);
  // A snippet may use names and JSON fields that stand for the reader's own.
  const UNKNOWN_NAME = [2304, 2552, 18004];
  const faults = ts
    .getPreEmitDiagnostics(ts.createProgram([...snippets.keys()], options, host))
    .filter(({ code }) => !UNKNOWN_NAME.includes(code))
    .filter(({ messageText }) => !ts.flattenDiagnosticMessageText(messageText, '').includes("on type 'Json'"));
  assert.equal(ts.formatDiagnostics(faults, host), '');
});

describe('snippets in a browser', () => {
  const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));
  const elements = manifest.modules.flatMap(({ declarations = [] }) => declarations.filter(({ tagName }) => tagName));
  const slots = Object.fromEntries(elements.map(({ tagName, slots = [] }) => [tagName, slots.map(({ name }) => name)]));
  const assets = sirv('dist/cdn');
  let body, browser, page, server;

  async function show(html) {
    body = html.includes('<script')
      ? html
      : `<script type="module" src="/assets/agent-chat/agent-chat.js"></script>${html}`;
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.waitForFunction(() => customElements.get('agent-chat'));
  }

  before(async () => {
    server = createServer((request, response) => {
      const { url } = request;
      if (url === '/')
        return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(`<!doctype html>${body}`);
      if (url === '/ask') return request.pipe(response);
      request.url = url.replace('/assets/agent-chat', '');
      assets(request, response, () => response.writeHead(401).end());
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    browser = await chromium.launch(chromiumOptions());
    page = await browser.newPage();
    await page.addInitScript(() => {
      window.faults = [];
      addEventListener('error', ({ message }) => window.faults.push(message));
      addEventListener(
        'agent-error',
        ({ detail }) => detail.code === 'configuration' && window.faults.push(detail.message),
      );
    });
  });

  after(() => Promise.all([browser.close(), server.close()]));

  for (const { path, code } of snippetsIn('html').filter(({ code }) => code.includes('<agent-'))) {
    test(`${path}: ${/<agent-[\w-]+/.exec(code)}> has only tags, attributes and slots that exist`, async () => {
      await show(code);
      const faults = await page.evaluate(async (slots) => {
        const ours = [...document.querySelectorAll('*')].filter(({ localName }) => localName.startsWith('agent-'));
        await Promise.all(ours.map((element) => element.updateComplete));
        // A command waits for the adapter, which checks its options. A closed launcher has none.
        await Promise.all(ours.map((element) => element.open === undefined && element.controller?.loadCatalog()));
        return window.faults.concat(
          ours.flatMap((element) => {
            const { localName, constructor, children } = element;
            if (!customElements.get(localName)) return localName;
            const known = [...constructor.observedAttributes, 'id', 'class', 'lang', 'dir', 'slot', 'tabindex'];
            const unknownSlots = [...children]
              .map(({ slot }) => slot)
              .filter((slot) => !slots[localName].includes(slot));
            return [...element.getAttributeNames().filter((name) => !known.includes(name)), ...unknownSlots];
          }),
        );
      }, slots);
      assert.deepEqual(faults, []);
    });
  }

  test('the adapter of docs/adapters.md answers a prompt', async () => {
    await show('<agent-chat></agent-chat>');
    await page.addScriptTag({ content: snippetsIn('js').find(({ path }) => path === 'docs/adapters.md').code });
    await page.getByRole('textbox').fill('**Echo**');
    await page.keyboard.press('Enter');
    await page.locator('agent-markdown strong').getByText('Echo').waitFor();
  });
});
