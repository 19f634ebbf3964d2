import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { marked } from 'marked';
import { conversation } from './inert/conversation.js';
import { listen, openTab } from './inert/page.js';

const fetched = [];
const elsewhere = await listen((request, response) => response.end(void fetched.push(request.url)));

const RUN = "top.fault('ran')";
const names = new Set();
const markup = `"'><img src=${elsewhere}/img onerror=${RUN}><script>${RUN}</script><a href="javascript:${RUN}">a</a>`;
const markdown = `![i](${elsewhere}/md) [l](javascript:${RUN})`;
const ansiLink = `\x1b]8;;javascript:${RUN}\x07l\x1b]8;;\x07`;
/** Each carries its field's name, by which the test knows that it was on screen. */
function text(name) {
  names.add(name);
  return `«${name}» ${markup} ${markdown} ${ansiLink} «${name}»`;
}
const address = (index) =>
  [`${elsewhere}/file.png`, ` Java\tScript:${RUN}`, `data:text/html,<script>${RUN}</script>`][index];
const files = {
  'page.html': `${text('html')}<link rel=stylesheet href=${elsewhere}/css><p style="background:url(${elsewhere}/bg)">
    <meta http-equiv=refresh content="0;${elsewhere}/refresh"><iframe src=${elsewhere}/frame></iframe>`,
  'picture.svg': `<svg xmlns="http://www.w3.org/2000/svg" onload="${RUN}"><image href="${elsewhere}/svg"/></svg>`,
  'notes.md': text('md'),
  'table.csv': `a,b\n${text('csv').replaceAll('"', '')},2`,
};
const { catalog, events, requests } = conversation({ text, address, files });

/** Fields that no element draws, or that another field wins over. */
const UNDRAWN =
  'option.id command.label session.shared file.mediaType file.url tool.name subagent.path subagent.nickname message.agent phase.status'.split(
    ' ',
  );
const unseen = (...views) => [...names].filter((name) => !views.some(({ text }) => text.includes(`«${name}»`)));

/** Runs in the page: a viewer that trusts its Markdown, raw HTML and all. Gives the addresses of its links. */
async function view(html) {
  const frame = Object.assign(document.createElement('iframe'), { srcdoc: html });
  await new Promise((resolve) => document.body.appendChild(frame).addEventListener('load', resolve));
  return [...frame.contentDocument.links].map(({ protocol }) => protocol);
}

test('the conversation has every field of text in the model', () => {
  const used = JSON.stringify([catalog, events, requests]);
  const missing = ['parts', 'records', 'requests', 'workspace', 'problem']
    .map((name) => readFileSync(new URL(`../../src/model/${name}.ts`, import.meta.url), 'utf8'))
    .flatMap((source) => [...source.matchAll(/readonly (\w+)\??: [( ]*(readonly [( ]*)*(string|Json)/g)])
    .filter(([, field]) => !used.includes(`"${field}":`));
  assert.deepEqual(
    missing.map(([, field]) => field),
    [],
  );
});

test('nothing from a backend runs or is fetched: live, reloaded, imported or exported', async (context) => {
  const { page, faults, mount, emit, explore } = await openTab(context);
  await mount(catalog);
  await emit(events);
  const live = await explore();
  await emit(requests);
  const waiting = await explore();

  await page.reload();
  await mount(catalog);
  assert.match((await explore()).text, /«approval\.command»/);

  const exported = await page.evaluate(() => window.controller.export({ format: 'markdown' }));
  await page.evaluate(async () => window.controller.import(await window.controller.export()));
  assert.match((await explore()).text, /«child\.text»/);

  assert.match(exported, /«terminal\.output»/);
  const schemes = await page.evaluate(view, marked(exported));
  assert.deepEqual(
    schemes.filter((scheme) => scheme !== 'http:'),
    [],
  );
  assert.deepEqual({ faults, fetched: fetched.splice(0) }, { faults: [], fetched: [] });
  assert.deepEqual(
    unseen(live, waiting).filter((name) => !UNDRAWN.includes(name)),
    [],
  );
});

test('an element or a viewer that trusted the same text would be caught', async (context) => {
  const { page, faults, mount, explore } = await openTab(context);
  await mount(catalog);
  await page.locator('agent-chat').evaluate((chat, html) => chat.insertAdjacentHTML('afterend', html), text('trusted'));
  await explore();
  assert.ok((await page.evaluate(view, marked(markdown))).includes('javascript:'));
  assert.deepEqual([...new Set(faults)].sort(), ['<a href>', '<img onerror>', '<script>', 'ran']);
  assert.deepEqual(fetched.splice(0).sort(), ['/img', '/md']);
});
