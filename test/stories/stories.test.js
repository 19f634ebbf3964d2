import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { chromiumOptions } from '../../scripts/browser.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const stories = Object.values(readJson('storybook-static/index.json').entries).filter(({ type }) => type === 'story');
const axeSource = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

const server = createServer(sirv('storybook-static')).listen(0, '127.0.0.1');
const browser = await chromium.launch(chromiumOptions());
after(() => Promise.all([browser.close(), server.close()]));

test('every element has a story', () => {
  const tags = readJson('custom-elements.json').modules.flatMap(({ declarations }) =>
    declarations.map(({ tagName }) => tagName),
  );
  const covered = new Set(stories.map(({ importPath }) => `agent-${/([\w-]+)\.stories/.exec(importPath)[1]}`));
  assert.deepEqual(
    tags.filter((tag) => !covered.has(tag)),
    [],
  );
});

for (const theme of ['light', 'dark']) {
  test(`every story draws in ${theme} with no console error and no axe violation`, async () => {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    const faults = [];
    let current;
    page.on('pageerror', (error) => faults.push(`${current}: ${error.message}`));
    page.on('console', (message) => message.type() === 'error' && faults.push(`${current}: ${message.text()}`));
    // The catalog's own axe run would race with this one.
    await page.goto(
      `http://127.0.0.1:${server.address().port}/iframe.html?id=${stories[0].id}&globals=theme:${theme};a11y.manual:!true`,
    );
    await page.waitForSelector(`.stage.${theme}`);
    await page.evaluate(axeSource);

    for (const { id } of [...stories].reverse()) {
      current = id;
      const violations = await page.evaluate(async (storyId) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        await new Promise((resolve) => {
          channel.once('storyFinished', resolve);
          channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
        });
        // Views and grammars load on demand, one after another.
        for (let loaded = -1; loaded !== (loaded = performance.getEntriesByType('resource').length);) {
          performance.setResourceTimingBufferSize(loaded + 250);
          await new Promise((resolve) => setTimeout(resolve, 80));
        }
        if (!document.querySelector('.sb-show-main .stage :defined')) return ['nothing was drawn'];
        const result = await window.axe.run('#storybook-root');
        return result.violations.map(({ id, nodes }) => `${id} at ${nodes[0].target.flat().join(' ')}`);
      }, id);
      faults.push(...violations.map((violation) => `${id}: ${violation}`));
    }
    assert.deepEqual(faults, []);
  });
}
