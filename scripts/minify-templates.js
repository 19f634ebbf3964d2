import { parseSync, Visitor } from 'vite';
import { applyEdits } from './apply-edits.js';

const squeeze = {
  css: (text) =>
    text
      .replace(/\/\*[^]*?\*\//g, '')
      .replace(/\s+/g, ' ')
      .replace(/ ?([{};,]) ?/g, '$1')
      .replaceAll(': ', ':')
      .replaceAll(';}', '}'),
  // One space stays, since space between inline elements shows.
  html: (text) => text.replace(/\s*\n\s*>/g, '>').replace(/\s*\n\s*/g, ' '),
};

/** Takes comments and indentation out of Lit's `css` and `html` templates, which minifiers leave alone. */
export const minifyTemplates = () => ({
  name: 'minify-templates',
  enforce: 'pre',
  transform(code, id) {
    if (!/\/src\/.*\.ts$/.test(id) || !/\b(css|html)`/.test(code)) return null;
    const edits = [];
    new Visitor({
      TaggedTemplateExpression({ tag, quasi }) {
        if (!Object.hasOwn(squeeze, tag.name)) return;
        for (const { start, value } of quasi.quasis) {
          // A TypeScript tree counts the opening ` or } as part of the text.
          edits.push({ start: start + 1, end: start + 1 + value.raw.length, text: squeeze[tag.name](value.raw) });
        }
      },
    }).visit(parseSync(id, code).program);
    return { code: applyEdits(code, edits), map: null };
  },
});
