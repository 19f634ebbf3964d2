import { createRandom } from '../harness/random.js';
import { atMost } from '../harness/report.js';
import { timed } from '../harness/tasks.js';

const LIMIT = 1_048_576;
const NOTES = ['late', '"damaged, returned"', '"said ""no"""', '"two\nlines"', '已退款', ''];

/** A synthetic CSV just within the preview limit, and the id in its last row. */
function csvOf(columns) {
  const { pick } = createRandom(columns);
  const rowOf = (first, cell) => `${[first, ...Array.from({ length: columns - 1 }, (_, n) => cell(n))].join()}\r\n`;
  let content = rowOf('id', (column) => `column ${column}`);
  for (let number = 0, size = content.length; ; number++) {
    const row = rowOf(`R${number}.`, (column) => (column % 2 ? pick(NOTES) : (number * 7.31 + column).toFixed(2)));
    size += Buffer.byteLength(row);
    if (size > LIMIT) return { content, last: `R${number - 1}.` };
    content += row;
  }
}

const previewing = (columns) => ({
  name: `Files: preview a 1 MB CSV of ${columns} columns`,
  contenders: { ours: 'files.html' },
  async measure({ page, url }) {
    const { content, last } = csvOf(columns);
    await page.goto(url);
    await page.evaluate((input) => window.bench.write(input), { path: 'orders.csv', content });
    const opening = await timed(page, 'open', { first: 'R0.' });
    const scrolling = await timed(page, 'scroll', { jumps: 30, last });
    return {
      cpu: opening.cpu,
      'longest task': opening.longest,
      'longest task in a scroll': scrolling.longest,
      'shown after (clock)': opening.result,
    };
  },
  targets: ({ ours }) => ['longest task', 'longest task in a scroll'].map((name) => atMost(name, ours[name], 50)),
});

export default [previewing(8), previewing(200)];
