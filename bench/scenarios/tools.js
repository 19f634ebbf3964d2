import { atMost } from '../harness/report.js';
import { createRandom } from '../harness/random.js';
import { timed } from '../harness/tasks.js';

const contenders = { ours: 'tools.html' };
const APPENDS = 120;
const WORDS = 'cart total price item order user cache route build asset module chunk token stream'.split(' ');

/** Synthetic lines, each with its own number. */
function linesOf(count, write, from = 0) {
  const { pick } = createRandom(count + from);
  return Array.from({ length: count }, (_, index) => write(from + index, () => pick(WORDS)));
}

const logLine = (number, word) =>
  `\x1b[32mok\x1b[0m ${word()}/${word()}.ts ${word()} ${word()} ${word()} step ${number}.\n`;
const codeLine = (number, word) => `  const ${word()}${number} = ${word()}(${word()}, ${word()});`;
const logOf = (count, from) => linesOf(count, logLine, from).join('');
const edited = (line) => line.replace('const', 'let');
const shell = (output) => ({ name: 'bash', status: 'running', input: { command: 'make' }, output });
const edit = (fields) => ({ name: 'edit', status: 'completed', ...fields });

function editOf(change) {
  const lines = linesOf(20_000, codeLine);
  return edit({ input: { path: 'big.ts', oldText: lines.join('\n'), newText: change(lines).join('\n') } });
}

function patchOf() {
  const pairs = linesOf(10_000, codeLine).map((line) => `-${line}\n+${edited(line)}\n`);
  return edit({ diff: `--- a/big.ts\n+++ b/big.ts\n@@ -1,10000 +1,10000 @@\n${pairs.join('')}` });
}

async function show(page, url, call) {
  // A chat restores what the same address last showed in the tab.
  await page.addInitScript(() => sessionStorage.clear());
  await page.goto(url);
  await page.evaluate((call) => window.bench.show(call), call);
}

const opening = (name, write, options) => ({
  name: `Tool card: open ${name}`,
  contenders,
  async measure({ page, url }) {
    await show(page, url, write());
    const { result, cpu, longest } = await timed(page, 'open', options);
    return { cpu, 'longest task': longest, 'shown after (clock)': result };
  },
  targets: ({ ours }) => [atMost('longest task', ours['longest task'], 50)],
});

const appending = (name, resend) => ({
  name: `Tool card: append to a log ${name}`,
  contenders,
  async measure({ page, url }) {
    const figures = {};
    for (const count of [1000, 100_000]) {
      const output = logOf(count);
      await show(page, url, shell(output));
      await page.evaluate((text) => window.bench.open({ text }), `step ${count - 1}.`);
      const chunks = Array.from({ length: APPENDS }, (_, index) => logOf(5, count + index * 5));
      const text = `step ${count + APPENDS * 5 - 1}.`;
      const { cpu } = await timed(page, 'append', { output, chunks, resend, text });
      figures[`each at ${count} lines`] = cpu / APPENDS;
    }
    return figures;
  },
  targets: ({ ours }) => [
    atMost('100,000 lines / 1,000 lines', ours['each at 100000 lines'] / ours['each at 1000 lines'], 1.3),
  ],
});

const diff = { text: 'let', unfold: true };

export default [
  opening('100,000 log lines', () => shell(logOf(100_000)), { text: 'step 99999.' }),
  opening('a 20,000-line patch', patchOf, diff),
  opening(
    '20,000 lines of old and new text, a tenth edited',
    () => editOf((lines) => lines.map((line, index) => (index % 10 ? line : edited(line)))),
    diff,
  ),
  opening('20,000 lines of old and new text, all edited', () => editOf((lines) => lines.map(edited)), diff),
  opening('20,000 lines of old and new text, reversed', () => editOf((lines) => lines.toReversed()), {
    ...diff,
    text: 'const',
  }),
  appending('by deltas', false),
  appending('that is resent whole', true),
];
