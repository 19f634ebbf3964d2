import { parseSync, Visitor } from 'vite';
import { applyEdits } from './apply-edits.js';

/** Turns Lit's `@property` and `@state` into the `static properties` that they stand for, which needs no helpers. */
export const staticProperties = () => ({
  name: 'static-properties',
  enforce: 'pre',
  transform(code, id) {
    if (!/\/src\/.*\.ts$/.test(id) || !code.includes('lit/decorators.js')) return null;
    const source = ({ start, end }) => code.slice(start, end);
    const edits = [];
    new Visitor({
      ImportDeclaration(node) {
        if (node.source.value === 'lit/decorators.js') edits.push({ ...node, text: '' });
      },
      ClassBody({ start, body }) {
        const entries = body.flatMap(({ key, decorators = [] }) =>
          decorators.map((decorator) => {
            const { callee, arguments: [options] = [] } = decorator.expression;
            if (callee.name !== 'property' && (callee.name !== 'state' || options))
              throw new Error(`${id}: static-properties.js does not know ${source(decorator)}.`);
            edits.push({ ...decorator, text: '' });
            return `${key.name}: ${options ? source(options) : callee.name === 'state' ? '{ state: true }' : '{}'}`;
          }),
        );
        if (!entries.length) return;
        const own = body.find((member) => member.static && member.key?.name === 'properties')?.value;
        const text = own ? `{ ${entries},` : `{ static properties = { ${entries} };`;
        edits.push({ start: own?.start ?? start, end: (own?.start ?? start) + 1, text });
      },
    }).visit(parseSync(id, code).program);
    return { code: applyEdits(code, edits), map: null };
  },
});
