import { measureStream } from '../harness/measure.js';
import { atLeast, atMost } from '../harness/report.js';

const texts = {
  answer: (corpus) => corpus.answer(80_000),
  'paragraph on one line': (corpus) => corpus.paragraph(600),
  'paragraph of many lines': (corpus) => corpus.paragraph(600, '\n'),
  list: (corpus) => corpus.list(600),
  quote: (corpus) => corpus.quote(600),
  table: (corpus) => corpus.table(600),
  'code block': (corpus) => corpus.code(2000),
};

/** The last token of one huge block must cost what an early one did. */
export default Object.entries(texts).map(([name, write]) => ({
  name: `Flatness of a huge ${name}`,
  contenders: { ours: 'markdown.html' },
  async measure({ page, url, corpus }) {
    await page.goto(url);
    const { cpu, tenths, longTasks, drawRate } = await measureStream(page, write(corpus), { countDraws: true });
    return { cpu, 'second tenth': tenths[1], 'last tenth': tenths[9], longTasks, drawRate };
  },
  targets: ({ ours }) => [
    atMost('last tenth / second tenth', ours['last tenth'] / ours['second tenth'], 1.3),
    atMost('tasks over 50 ms', ours.longTasks, 0),
    atLeast('draws a second', ours.drawRate, 30),
  ],
}));
