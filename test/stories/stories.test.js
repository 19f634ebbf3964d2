import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { describe, test } from 'node:test';
import { entries, openCanvas, readJson } from './catalog.js';

test('every element has a story', () => {
  const tags = readJson('custom-elements.json').modules.flatMap(({ declarations }) =>
    declarations.map(({ tagName }) => tagName),
  );
  const covered = new Set(entries.map(({ importPath }) => `agent-${/([\w-]+)\.stories/.exec(importPath)?.[1]}`));
  assert.deepEqual(
    tags.filter((tag) => !covered.has(tag)),
    [],
  );
});

/** Runs in the page. */
async function audit([type, ids]) {
  const root = `#storybook-${type === 'docs' ? 'docs' : 'root'}`;
  if (!document.querySelector(`.sb-show-main ${root} :is(.stage > div > *, .sbdocs h1)`)) return ['nothing was drawn'];
  if (document.querySelector(`${root} :not(:defined)`)) return ['an element is not defined'];
  const deadLinks = [...document.querySelectorAll(`${root} a[href*="path=/"]`)]
    .filter(({ href }) => !ids.includes(href.split('/').at(-1)))
    .map(({ href }) => `dead link to ${href}`);
  // The stories on a docs page are each audited alone.
  const context = { include: root, exclude: '#storybook-docs .sb-story' };
  const { violations } = await window.axe.run(context, { resultTypes: ['violations'], iframes: false, preload: false });
  return [...deadLinks, ...violations.map(({ id, nodes }) => `${id} at ${nodes[0].target.flat().join(' ')}`)];
}

describe('every story and docs page', { concurrency: true }, () => {
  for (const theme of ['light', 'dark']) {
    test(`draws in ${theme} with no console error, third-party request or axe violation`, async () => {
      const { page, show, report, faults } = await openCanvas(theme);
      await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
      const ids = entries.map(({ id }) => id);
      for (const entry of entries) {
        await show(entry);
        (await page.evaluate(audit, [entry.type, ids])).forEach(report);
      }
      assert.deepEqual(faults, []);
    });
  }
});
