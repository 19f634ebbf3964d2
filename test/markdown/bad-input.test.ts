import { expect, nextFrame } from '@open-wc/testing';
import { bareView, bodyOf, mount, settled } from './support.js';

/** Wall time, so it leaves room for a busy machine: these take under two seconds on a quiet one. */
const FROZEN_MS = 15_000;
const MB = 1_000_000;

const fill = (piece, length) => piece.repeat(length / piece.length);

const inputs = {
  '5,000 nested quotes': '>'.repeat(5000),
  '5,000 nested lists': '- '.repeat(5000),
  '5,000 nested elements': '<div>'.repeat(5000),
  '5,000 nested emphases': `${'*a '.repeat(5000)}${'b* '.repeat(5000)}`,
  '5,000 nested brackets': `${'['.repeat(5000)}a${'](b)'.repeat(5000)}`,
  'a 2 MB message': fill(
    '## Title\n\nSome **bold** text with `code` in a sentence of a usual length.\n\n- a b\n\n',
    2 * MB,
  ),
  'a 1 MB line of words': fill('word ', MB),
  'a 1 MB word': fill('x', MB),
  'a 1 MB line of code': `\`\`\`js\n${fill('a=[1,"b"];', MB)}`,
  'a 1 MB line of open emphasis': fill('*a _b ', MB),
  'a 1 MB line of open brackets': fill('[a](', MB),
  'a 1 MB line of dollars and tags': fill('$a <b \\( ', MB),
  'a 1 MB line of backticks': `a${fill('` `` ', MB)}`,
  'a 1 MB line of spaces': `a${fill(' ', MB)}`,
  '1 MB of one-letter items': fill('- a\n', MB),
  '1 MB of lines in one item': `- ${fill('a b\n', MB)}`,
  '1 MB of lazy quote lines': fill('> a\nb\n', MB),
  '1 MB of formulas': fill('$a^2$ ', MB),
  'a table of 5,000 columns': `${'|a'.repeat(5000)}\n${'|-'.repeat(5000)}\n${'b\n'.repeat(5000)}`,
  'a table of a million empty cells': `${'|a'.repeat(100)}\n${'|-'.repeat(100)}\n${'b\n'.repeat(10_000)}`,
};

describe('bad input', function () {
  this.timeout(60_000);

  for (const [name, text] of Object.entries(inputs)) {
    it(`stays readable and does not freeze the page: ${name}`, async () => {
      const start = performance.now();
      const element = await mount(`${text} The end`);
      await nextFrame();
      await nextFrame();
      expect(performance.now() - start).to.be.below(FROZEN_MS);
      expect(bodyOf(element).textContent.trimEnd().slice(-7)).to.equal('The end');
    });
  }

  it('streams past the size limit to the same DOM as the whole text', async () => {
    const text = inputs['a 2 MB message'].slice(0, 600_000);
    const [streamed, whole] = [bareView(), bareView()];
    for (let start = 0; start < text.length; start += 7001) streamed.view.append(text.slice(start, start + 7001), true);
    streamed.view.append('', false);
    whole.view.append(text, false);
    expect(streamed.body.isEqualNode(whole.body)).to.be.true;
  });

  it('highlights only the start of a huge code block', async () => {
    const body = await settled(await mount(`\`\`\`js\n${'let a = 1;\n'.repeat(12_000)}\`\`\``));
    expect(body.querySelectorAll('.keyword').length).to.be.within(2000, 10_000);
    expect(body.textContent.match(/let/g)).to.have.length(12_000);
  });
});
