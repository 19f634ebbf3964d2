import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { resourcesLoaded } from '../../src/markdown/resources.js';
import { bareView } from './support.js';

const SEED = 20_240_611;
const RUNS = 400;

const inline = fc
  .array(
    fc.constantFrom(
      ...['word', 'two words', ' ', ' ', '中文', '。', '🎉', '6*7', 'snake_case', '$5', '&amp;', '&copy;', '\\', '|'],
      ...['**bold**', '*em*', '`code`', '~~gone~~', '$a^2$', '\\(k\\)', '<b>', '</b>', '<br>', '<tenant>'],
      ...[
        '[label](https://a.example)',
        '[ref]',
        '[text][ref]',
        '![alt](https://a.example/i.png)',
        'https://b.example/x',
      ],
      ...['**', '*', '_', '`', '[', ']', '(', ')', '$', '$$', '<', '"'],
    ),
    { minLength: 1, maxLength: 6 },
  )
  .map((pieces) => pieces.join(''));

const lines = (line, maxLength) =>
  fc.array(line, { minLength: 1, maxLength, size: 'max' }).map((all) => all.join('\n'));
const indent = (text, first, rest) => first + text.replaceAll('\n', `\n${rest}`);
const codeLine = fc.constantFrom(
  'let a = 1;',
  '',
  '  /* open',
  'shut */',
  'say(`x',
  'y`);',
  '\tif (b) {}',
  '# no',
  '~~~',
);

const { blocks } = fc.letrec((tie) => ({
  block: fc.oneof(
    { maxDepth: 2 },
    lines(inline, 6),
    inline.map((text) => `## ${text}`),
    lines(inline, 4).map((text) => `${text}\n===`),
    fc
      .tuple(fc.constantFrom('js', '', 'python'), lines(codeLine, 40))
      .map(([name, code]) => `\`\`\`${name}\n${code}\n\`\`\``),
    lines(codeLine, 6).map((code) => indent(code, '    ', '    ')),
    lines(
      fc.tuple(inline, inline).map(([a, b]) => `| ${a} | ${b} |`),
      45,
    ).map((rows) => `| a | b |\n|:--|--:|\n${rows}`),
    fc.constantFrom(
      '---',
      '[ref]: https://r.example',
      '[ref]: https://s.example\n"Title"',
      '$$\na\n=\nb\n$$',
      '\\[\nx\n\\]',
    ),
    fc.constantFrom('<details>\n<summary>More</summary>', '</details>', '<div>', '</div>', '<!-- note -->'),
    tie('blocks').map((text) => indent(text, '> ', '> ')),
    fc
      .tuple(fc.constantFrom('- ', '1. ', '- [x] '), fc.array(tie('blocks'), { minLength: 1, maxLength: 4 }))
      .map(([marker, items]) => items.map((item) => indent(item, marker, marker === '1. ' ? '   ' : '  ')).join('\n')),
    lines(
      inline.map((text) => `- ${text}`),
      40,
    ),
  ),
  blocks: fc
    .array(fc.tuple(tie('block'), fc.constantFrom('\n\n', '\n\n', '\n')), { minLength: 1, maxLength: 4 })
    .map((pairs) => pairs.flat().slice(0, -1).join('')),
}));

const markerSoup = fc
  .array(
    fc.constantFrom(
      ...[
        '\n',
        '\n',
        '\n',
        '\n\n',
        '\r\n',
        ' ',
        '  ',
        '    ',
        '\t',
        'a',
        'text',
        '- ',
        '* ',
        '1. ',
        '2) ',
        '> ',
        '>',
        '# ',
      ],
      ...[
        '```',
        '~~~',
        '---',
        '===',
        '|',
        '|-|',
        'a|b',
        '-|-',
        '**',
        '_',
        '`',
        '[a]',
        '[a]: b',
        '"',
        '$$',
        '\\[',
        '\\]',
      ],
      ...['<div>', '</div>', '<b>', '<pre>', '</pre>', '<!--', '-->', '[ ] '],
    ),
    { maxLength: 80, size: 'max' },
  )
  .map((pieces) => pieces.join(''));

const chunkSizes = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 8 });

function wholeHtml(text) {
  const { body, view } = bareView();
  view.append(text, false);
  return body.innerHTML;
}

function streamedHtml(text, sizes, openBlockLength?) {
  const { body, view } = bareView(openBlockLength);
  for (let start = 0, turn = 0; start < text.length; turn++) {
    view.append(text.slice(start, (start += sizes[turn % sizes.length])), true);
  }
  view.append('', false);
  return body.innerHTML;
}

function holdsFor(texts, numRuns, openBlockLength?) {
  const sameEitherWay = (text, sizes) => {
    expect(streamedHtml(text, sizes, openBlockLength)).to.equal(wholeHtml(text));
  };
  fc.assert(fc.property(texts, chunkSizes, sameEitherWay), { seed: SEED, numRuns, includeErrorInReport: true });
}

describe('however a text is cut, the final DOM is that of the whole text', function () {
  this.timeout(120_000);

  before(async () => {
    const everything = '<b>x</b> $x$\n```js\na\n```\n```python\na\n```';
    for (let step = 0; step < 3; step++) {
      streamedHtml(`${everything}\n\n|a|\n|-|\n${'|b|\n'.repeat(400)}`, [100]);
      await resourcesLoaded();
    }
    expect(wholeHtml(`${everything}\n\`\`\`js\nlet\n\`\`\``))
      .to.include('<math')
      .and.include('<b>')
      .and.include('token');
  });

  it('for well-formed answers', () => holdsFor(blocks, RUNS / 4));

  it('for well-formed answers, with open blocks split at every chance', () => holdsFor(blocks, RUNS / 4, 8));

  it('for a soup of markers', () => holdsFor(markerSoup, RUNS * 4));

  it('for a soup of markers, with open blocks split at every chance', () => holdsFor(markerSoup, RUNS * 4, 4));

  it('for paragraphs long enough to be drawn in runs', () => {
    const sentence = fc.tuple(inline, fc.constantFrom('. ', ' ', '。', '\nAnd ')).map((parts) => parts.join(''));
    const paragraph = fc.array(sentence, { minLength: 300, maxLength: 500 }).map((all) => `Start ${all.join('')}`);
    fc.assert(
      fc.property(fc.noShrink(paragraph), (text) => streamedHtml(text, [211, 37]) === wholeHtml(text)),
      { seed: SEED, numRuns: 8 },
    );
  });
});
