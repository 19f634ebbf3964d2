import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { compare, replaceAll } from '../src/components/diff-view/compare.js';
import { parsePatch } from '../src/components/diff-view/parse-patch.js';
import { mountChat } from './support/chat.js';
import { all, button, buttonNamed, click, expectAccessible, find, one, shows, until } from './support/dom.js';
import { numberedLines, openCard } from './support/tool-card.js';

const diff = '--- a/a.js\n+++ b/a.js\n@@ -18,2 +18,2 @@\n keep\n-return a - b;\n+return a + b;\n';
const huge = `@@ -0,0 +1,20000 @@\n${numberedLines(20_000, 1).replace(/^l/gm, '+l')}`;
const rows = (root) =>
  all(root, '.line:not(.hunk)').map((line) => [...line.children].map((cell) => cell.textContent).join('|'));

describe('a diff', () => {
  for (const theme of ['light', 'dark']) {
    it(`numbers lines and marks words, in the ${theme} theme at 320 px`, async () => {
      const { card } = await openCard({ name: 'edit', input: { path: 'a.js' }, diff }, { theme, width: 320 });
      await find(card, '.line');
      expect(rows(card)).to.deep.equal(['18|18| |keep', '19||-|return a - b;', '|19|+|return a + b;']);
      expect(all(card, 'mark').map((mark) => mark.textContent)).to.deep.equal(['-', '+']);
      expect(card.scrollWidth).to.equal(320);
      await expectAccessible(card);
    });
  }

  for (const input of [{ old_string: 'a\nb', new_string: 'a\nc' }, { edits: [{ oldText: 'a\nb', newText: 'a\nc' }] }]) {
    it(`compares old and new text given as ${Object.keys(input)}`, async () => {
      const { card } = await openCard({ name: 'edit', input });
      await find(card, '.line');
      expect(rows(card)).to.deep.equal(['1|1| |a', '2||-|b', '|2|+|c']);
    });
  }

  it('shows a patch that has no numbers', async () => {
    const { card } = await openCard({ name: 'apply_patch', input: '*** Update File: a.js\n@@ main\n-x\n+y\n' });
    await find(card, '.line');
    expect(rows(card)).to.deep.equal(['*** Update File: a.js', '||-|x', '||+|y']);
  });

  it('takes no changed line for a header, and drops no line of any text', () => {
    const types = parsePatch('@@ -1 +1 @@\n--- a\n+++ b\n--- c\n+++ d\n').rows.map(({ type }) => type);
    expect(types).to.deep.equal(['hunk', 'removed', 'added', 'header', 'header']);
    const line = fc.constantFrom(
      '--- a',
      '+++ b',
      '@@ -1,2 +1 @@',
      '@@',
      '-x',
      '+y',
      ' z',
      '',
      '\\ No newline',
      'diff --git',
    );
    fc.assert(
      fc.property(fc.array(line, { minLength: 1 }), (lines) => {
        expect(parsePatch(`${lines.join('\n')}\n`).rows.map(({ text }) => text)).to.deep.equal(lines);
      }),
    );
  });

  it('finds one change in 20,000 lines', async () => {
    const before = numberedLines(20_000, 1);
    const { rows } = parsePatch(await compare([{ before, after: before.replace('line 15000.', 'other') }]));
    expect(rows.filter(({ partner }) => partner).map(({ before, after }) => before ?? after)).to.deep.equal([
      15_000, 15_000,
    ]);
  });

  it('can show texts as having nothing in common, for when comparing takes too long', () => {
    expect(replaceAll({ before: 'a\nb\n', after: 'c' })).to.equal('@@ -1,2 +1,1 @@\n-a\n-b\n+c\n');
  });

  it('starts folded when huge, and then draws only what scrolls into view', async () => {
    const { card } = await openCard({ name: 'edit', diff: huge });
    const unfold = await button(card, 'Show the diff (20,001 lines)');
    expect(rows(card)).to.have.length(0);
    await click(unfold);
    await shows(card, 'line 1.');
    const pane = one(card, '.pane');
    pane.scrollTop = pane.scrollHeight / 2;
    await shows(card, 'line 10000.');
    expect(rows(card).length).to.be.below(250);
  });

  it('is whole and exact in an approval, and scrolls inside the panel', async () => {
    const { chat, emit } = await mountChat();
    const long = `${'x'.repeat(6000)}END`;
    emit({ type: 'approval.request', id: 'r', diff: `--- a\n+++ b\n${huge}+if (ok\u202e) \x1b[8m\r\n+${long}\n` });
    const panel = await find(chat, 'agent-approval-panel');
    await shows(await find(panel, 'agent-diff-view'), '--- a +++ b');
    const body = one(panel, '[part=body]');
    body.scrollTop = body.scrollHeight;
    await shows(panel, 'if (okU+202E) U+001B[8mU+000D');
    await shows(panel, long);
    await until(() => body.scrollTop > 100_000);
    expect(body.scrollWidth).to.equal(body.clientWidth);
    expect(buttonNamed(panel, 'Allow').getBoundingClientRect().bottom).to.be.at.most(
      chat.getBoundingClientRect().bottom,
    );
  });
});
