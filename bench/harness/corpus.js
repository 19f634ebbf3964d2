import { createRandom } from './random.js';

const vocabulary = `the a of to and in is that for with when each after before every request server cache token session
  retry queue worker deploy config index stream buffer schema client handler timeout latency cluster replica migration
  returns reads writes checks fails starts keeps drops slow stale empty remote local shared pending`.split(/\s+/);

const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** Markdown of the kinds that agents write. The same seed gives the same text. */
export function createCorpus(seed) {
  const { between, pick } = createRandom(seed);
  const word = () => pick(vocabulary);
  const words = (min, max) => repeat(between(min, max), word).join(' ');
  const name = () => `${word()}_${word()}`;
  const capital = (text) => text[0].toUpperCase() + text.slice(1);
  const markup = () =>
    pick([
      () => `**${words(1, 3)}**`,
      () => `\`${name()}\``,
      () => `*${word()}*`,
      () => `[${words(1, 2)}](https://docs.example/${word()})`,
    ])();
  const sentence = () => `${capital(words(3, 8))} ${between(0, 1) ? markup() : word()} ${words(2, 7)}.`;

  const statement = () =>
    pick([
      () => `const ${name()} = await ${name()}(${name()}, ${between(1, 999)});`,
      () => `if (${name()} > ${between(1, 99)}) return '${words(1, 3)}';`,
      () => `// ${words(3, 7)}`,
      () => `${name()}.push({ ${name()}: true, ${name()}: "${word()}" });`,
    ])();
  const codeLine = (index) =>
    ({ 0: `export async function ${name()}(${name()}) {`, 8: '}', 9: '' })[index % 10] ?? `  ${statement()}`;

  const code = (lines) => `\`\`\`javascript\n${repeat(lines, codeLine).join('\n')}\n\`\`\``;
  const row = () => `| \`${name()}\` | ${words(1, 2)} | ${between(1, 9999)} | ${capital(words(2, 6))} |`;
  const table = (rows) =>
    ['| Name | State | Count | Note |', '| --- | --- | ---: | --- |', ...repeat(rows, row)].join('\n');
  const paragraph = (sentences, separator = ' ') => repeat(sentences, sentence).join(separator);
  const list = (items) => repeat(items, () => `- ${sentence()}`).join('\n');
  const steps = (items) => repeat(items, (index) => `${index + 1}. ${sentence()}`).join('\n');
  const quote = (lines) => repeat(lines, () => `> ${sentence()}`).join('\n');

  const section = () =>
    [
      `## ${capital(words(2, 4))}`,
      paragraph(between(2, 4)),
      pick([list, steps])(between(3, 5)),
      pick([() => code(9), () => code(19), () => table(between(3, 6)), () => quote(2)])(),
      paragraph(between(1, 3)),
    ].join('\n\n');

  function answer(length) {
    let text = section();
    while (text.length < length) text += `\n\n${section()}`;
    return text;
  }

  return { answer, code, table, paragraph, list, quote };
}

/** The words of a text that a reader must see, in order. */
export const visibleWords = (markdown) => markdown.replace(/^```.*|^\d+\. |\]\(.*?\)/gm, ' ').match(/[a-z\d]+/gi);

/** Cuts text into `count` chunks of even size, with no regard for its markup. */
export const chunksOf = (text, count) =>
  repeat(count, (index) =>
    text.slice(Math.round((text.length * index) / count), Math.round((text.length * (index + 1)) / count)),
  );
