import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import sirv from 'sirv';
import { build } from 'vite';
import { entries, openCanvas, openPage, serve } from './catalog.js';

const site = mkdtempSync(join(tmpdir(), 'snippets-'));
after(() => rmSync(site, { recursive: true }));
await build({ mode: 'script', build: { outDir: join(site, 'assets/agent-chat'), emptyOutDir: true } });

let body = '';
const files = sirv(site, { maxAge: 3600 });
const host = await serve((request, response) => {
  if (request.url !== '/') return files(request, response);
  response.setHeader('content-type', 'text/html; charset=utf-8');
  response.end(`<!doctype html><html lang="en"><link rel="icon" href="data:,"><body>${body}`);
});

/** Runs in the page. Scripts in a contextual fragment run, and in order, as they do in a page's source. */
async function paste([snippet, width]) {
  document.body.replaceChildren();
  sessionStorage.clear();
  document.body.style.width = `${width}px`;
  const fragment = document.createRange().createContextualFragment(`${snippet}<script type="module">pasted()</script>`);
  for (const script of fragment.querySelectorAll('script')) script.async = false;
  await new Promise((resolve) => {
    window.pasted = resolve;
    document.body.append(fragment);
  });
  await window.settle();
}

const textOf = (page, selector) =>
  page.evaluate((selector) => window.deepText(document.querySelector(selector)), selector);

test('every story’s snippet, pasted beside the built script, shows what the story shows', async () => {
  const canvas = await openCanvas();
  const pasted = await openPage(host);
  // Durations and countdowns then read the same on both pages.
  const now = Date.now();
  for (const { page } of [canvas, pasted]) await page.evaluate((now) => void (Date.now = () => now), now);
  for (const story of entries.filter(({ type, tags }) => type === 'story' && !tags.includes('tool'))) {
    await canvas.show(story);
    const { id, source, width, plays } = await canvas.page.evaluate(() => ({
      ...window.__STORYBOOK_ADDONS_CHANNEL__.last('storybook/docs/snippet-rendered')[0],
      plays: !!window.__STORYBOOK_PREVIEW__.currentRender.story.playFunction,
      width: document.querySelector('.stage > div').clientWidth,
    }));
    assert.equal(id, story.id);
    pasted.subject = id;
    await pasted.page.evaluate(paste, [source, width]);
    // A story's play function opens its card.
    if (plays)
      await pasted.page.evaluate(() =>
        document.querySelector('agent-skill-card').shadowRoot.querySelector('[aria-expanded=false]')?.click(),
      );

    const read = () => Promise.all([textOf(canvas.page, '.stage'), textOf(pasted.page, 'body')]);
    let [expected, actual] = await read();
    for (let tries = 0; expected !== actual && tries < 50; tries++) {
      await pasted.page.waitForTimeout(100);
      [expected, actual] = await read();
    }
    if (expected !== actual) pasted.report(`shows "${actual.slice(0, 300)}", not "${expected.slice(0, 300)}"`);
  }
  assert.deepEqual(pasted.faults, []);
});

test('the guides’ whole-page snippets give a chat that takes a prompt', async () => {
  const canvas = await openCanvas();
  const snippets = [];
  for (const guide of entries.filter(({ importPath }) => importPath.includes('/guides/'))) {
    await canvas.show(guide);
    const blocks = await canvas.page.locator('.snippet').evaluateAll((all) => all.map(({ text }) => text));
    snippets.push(...blocks.filter((text) => /agent-chat\.js/.test(text) && /protocol="demo"|\.adapter/.test(text)));
  }
  assert.ok(snippets.length >= 5);
  for (const snippet of snippets) {
    body = snippet.split('\n').slice(1, -1).join('\n');
    const { page, faults } = await openPage(host);
    await page.getByRole('textbox').fill('Hello from the guide');
    await page.keyboard.press('Enter');
    await page.locator('agent-message').getByText('Hello from the guide').first().waitFor();
    assert.deepEqual(faults, []);
    await page.close();
  }
});
