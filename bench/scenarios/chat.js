import { gzipSync } from 'node:zlib';
import { MARKER, openWith, streamAnswer } from '../harness/chat.js';
import { atMost } from '../harness/report.js';

/** Prompts and answers by turns. The last ends with the marker. */
const conversation = (corpus, length) =>
  Array.from({ length }, (_, index) => ({
    role: index % 2 ? 'assistant' : 'user',
    text:
      index % 2
        ? `${corpus.paragraph(3)}\n\n${corpus.list(2)}\n\n${index === length - 1 ? MARKER : corpus.paragraph(1)}`
        : corpus.paragraph(1),
  }));

export default [
  {
    name: 'Open a long history, until painted',
    contenders: {
      ours: 'chat.html',
      'ours, 20,000': 'chat.html',
      'deep-chat': 'deep-chat.html',
      'deep-chat, paged': 'deep-chat.html?paged',
    },
    measure: async ({ page, url, corpus, contender }) => ({
      elapsed: await openWith(page, url, conversation(corpus, contender.endsWith('20,000') ? 20_000 : 2000)),
    }),
    targets: (figures) => [
      atMost('ours / deep-chat, 2,000 messages', figures.ours.elapsed / figures['deep-chat'].elapsed, 1 / 10),
      atMost('20,000 / 2,000 messages', figures['ours, 20,000'].elapsed / figures.ours.elapsed, 2),
    ],
  },
  {
    name: 'Stream 8 KB on top of 2,000 messages',
    contenders: { ours: 'chat.html', 'ours, no history': 'chat.html', 'deep-chat, paged': 'deep-chat.html?paged' },
    async measure({ page, url, corpus, contender }) {
      const answer = corpus.answer(8000);
      await openWith(page, url, conversation(corpus, contender.endsWith('no history') ? 0 : 2000));
      const { cpu, script, style, layout, longTasks } = await streamAnswer(page, answer);
      return { cpu, script, style, layout, 'long tasks': longTasks };
    },
    targets: (figures) => [atMost('ours / deep-chat', figures.ours.cpu / figures['deep-chat, paged'].cpu, 1 / 3)],
  },
  {
    name: 'Scroll up through 20,000 messages',
    contenders: { ours: 'chat.html' },
    async measure({ page, url, corpus }) {
      const FRAMES = 300;
      await openWith(page, url, conversation(corpus, 20_000));
      const cdp = await page.context().newCDPSession(page);
      await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
      const spent = async () =>
        (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
      const scroller = page.locator('[part=scroller]');
      const rows = page.locator('agent-message');
      const before = await spent();
      const gap = await scroller.evaluate((element, frames) => window.bench.scrollUp(element, frames, 120), FRAMES);
      return { 'cpu per frame': ((await spent()) - before) / FRAMES, 'longest frame': gap, rows: await rows.count() };
    },
    targets: ({ ours }) => [atMost('longest frame', ours['longest frame'], 50)],
  },
  {
    name: 'Gzipped bytes fetched to show a first prose answer',
    contenders: { ours: 'chat.html', 'deep-chat': 'deep-chat.html' },
    async measure({ page, url, corpus }) {
      const bodies = [];
      // The harness's own modules are no part of either chat.
      const isLibrary = (address) =>
        /\.js$/.test(address) && !/\/assets\/(chat|driver|modulepreload|page)/.test(address);
      page.on('response', (response) => isLibrary(response.url()) && bodies.push(response.body()));
      await openWith(page, url, []);
      await streamAnswer(page, `${corpus.paragraph(4)}\n\n${corpus.list(3)}\n\n${corpus.paragraph(3)}`);
      const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
      return { bytes: sizes.reduce((sum, size) => sum + size), files: sizes.length };
    },
    targets: (figures) => [atMost('ours / deep-chat', figures.ours.bytes / figures['deep-chat'].bytes, 1 / 2)],
  },
];
