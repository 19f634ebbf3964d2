import { gzipSync } from 'node:zlib';
import { atMost } from '../harness/report.js';
import { conversation } from '../traffic/runs.js';

const QUIET_MS = 150;

/** Holds every script until the page asks for no more, and then answers them together: that is one round trip. */
async function holdScripts(page) {
  const held = [];
  await page.route(/\.js$/, (route) => held.push(route));
  return async function load() {
    const figures = { 'round trips': 0, files: 0, bytes: 0 };
    for (;;) {
      for (let count = -1; count < held.length; await page.waitForTimeout(QUIET_MS)) {
        count = held.length;
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      if (!held.length) return figures;
      figures['round trips']++;
      const routes = held.splice(0);
      const bodies = await Promise.all(routes.map(async (route) => (await route.fetch()).body()));
      await Promise.all(routes.map((route, at) => route.fulfill({ body: bodies[at], contentType: 'text/javascript' })));
      figures.files += bodies.length;
      figures.bytes += bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
    }
  };
}

export default [
  {
    name: 'Console: first load, in gzipped bytes and round trips after the page',
    contenders: { script: 'features.html', package: 'features-package.html' },
    async measure({ page, url, corpus }) {
      await page.setViewportSize({ width: 1280, height: 800 });
      const load = await holdScripts(page);
      await page.goto(url, { waitUntil: 'commit' });
      const empty = await load();
      await page.locator('textarea').waitFor();
      const frames = [[{ type: 'history', messages: conversation(corpus, 4) }]];
      const showing = page.evaluate((frames) => window.bench.play({ frames, text: 'Step 3.' }), frames);
      const [more] = await Promise.all([load(), showing]);
      return { ...empty, 'more trips for a conversation': more['round trips'], 'more bytes': more.bytes };
    },
    targets: (figures) =>
      Object.entries(figures).map(([name, own]) => atMost(`${name}, round trips`, own['round trips'], 4)),
  },
];
