import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { after } from 'node:test';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { chromiumOptions } from '../../scripts/browser.js';

export const folder = process.env.STORYBOOK_DIR ?? 'storybook-static';
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const entries = Object.values(readJson(`${folder}/index.json`).entries);

const browser = await chromium.launch(chromiumOptions());
after(() => browser.close());

export async function serve(handler) {
  const server = createServer(handler).unref();
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return `http://127.0.0.1:${server.address().port}`;
}

export const origin = await serve(sirv(folder, { maxAge: 3600 }));

/** Runs in the page. */
function installHelpers() {
  const descend = (node) => [node, ...[...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].flatMap(descend)];
  window.deepText = (root) =>
    descend(root)
      .map((node) => (node instanceof Text && node.parentElement?.localName !== 'script' ? node.data : ''))
      .join(' ')
      .replace(/\s+/g, ' ')
      .trim();
  // An element's update waits for its view, whose own elements may then load theirs.
  window.settle = async () => {
    performance.setResourceTimingBufferSize(1e6);
    const progress = () => `${performance.getEntriesByType('resource').length} ${descend(document.body).length}`;
    for (let before; before !== (before = progress());) {
      await Promise.all(descend(document.body).map((node) => node.updateComplete));
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  };
}

/** A page whose `faults` gather its errors and its requests to other hosts, each under the current `subject`. */
export async function openPage(url) {
  const page = await browser.newPage({ reducedMotion: 'reduce', viewport: { width: 1200, height: 800 } });
  const watch = { page, subject: url, faults: [], report: (fault) => watch.faults.push(`${watch.subject}: ${fault}`) };
  page.on('pageerror', (error) => watch.report(error.message));
  page.on('console', (message) => message.type() === 'error' && watch.report(message.text()));
  page.on('request', (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (/^(http|ws)/.test(protocol) && hostname !== '127.0.0.1') watch.report(`requested ${request.url()}`);
  });
  await page.addInitScript(installHelpers);
  await page.goto(url);
  return watch;
}

/** Opens the catalog's canvas once. `show` then changes what it shows, as the sidebar does. */
export async function openCanvas(theme = 'light') {
  // The catalog's own axe run would race with the tests'.
  const watch = await openPage(
    `${origin}/iframe.html?id=conversation-sources--citations&globals=theme:${theme};a11y.manual:!true`,
  );
  await watch.page.waitForSelector(`[data-scheme=${theme}] .stage`);
  watch.show = ({ id, type = 'story' }) => {
    watch.subject = id;
    return watch.page.evaluate(
      async ([storyId, viewMode]) => {
        const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
        await new Promise((resolve) => {
          for (const event of [
            viewMode === 'docs' ? 'docsRendered' : 'storyFinished',
            'storyUnchanged',
            'storyMissing',
          ])
            channel.once(event, resolve);
          channel.emit('setCurrentStory', { storyId, viewMode });
        });
        await window.settle();
      },
      [id, type],
    );
  };
  return watch;
}
