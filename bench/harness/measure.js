import { chunksOf, visibleWords } from './corpus.js';

const CHUNKS = 400;

const milliseconds = (metrics, name) => metrics.find((metric) => metric.name === name).value * 1000;

/** Fails unless the page shows every word of `markdown`, in order. */
export async function expectAllShown(page, markdown) {
  const shown = await page.evaluate(() => window.bench.shownText());
  let position = 0;
  for (const word of visibleWords(markdown)) {
    position = shown.indexOf(word, position);
    if (position < 0) throw new Error(`${page.url()} did not show all the text: "${word}" is missing.`);
    position += word.length;
  }
}

/**
 * Streams `markdown` into a page, a chunk a frame, and gives the main thread's CPU time in milliseconds: in all, by
 * kind, and for each tenth of the chunks. The total runs until the page has finished the text and gone quiet.
 */
export async function measureStream(page, markdown, { countDraws = false } = {}) {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const marks = [];
  cdp.on('Performance.metrics', ({ metrics }) => marks.push(metrics));
  const options = { chunks: chunksOf(markdown, CHUNKS), countDraws };
  const observed = await page.evaluate((options) => window.bench.stream(options), options);
  await expectAllShown(page, markdown);

  const spent = (name, from = 0, to = -1) => milliseconds(marks.at(to), name) - milliseconds(marks[from], name);
  return {
    ...observed,
    cpu: spent('TaskDuration'),
    script: spent('ScriptDuration'),
    style: spent('RecalcStyleDuration'),
    layout: spent('LayoutDuration'),
    tenths: Array.from({ length: 10 }, (_, tenth) => spent('TaskDuration', tenth, tenth + 1)),
  };
}
