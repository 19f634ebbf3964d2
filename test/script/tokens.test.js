import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { elements, matches, paths, read, sources } from '../support/source-elements.js';

const without = (names, others) => [...new Set(names)].filter((name) => !others.includes(name)).sort();
const none = (names, problem) => assert.deepEqual(names, [], `${problem}: ${names.join(', ')}`);
const all = [...sources.values()];

const tokensRead = ({ code }) => [
  ...matches(code, /\btoken\('([\w-]+)'/g).map((name) => `--agent-${name}`),
  ...matches(code, /\bcolorToken\('([\w-]+)'/g).map((name) => `--agent-color-${name}`),
  ...matches(code, /var\(\s*(--agent-[\w-]+)\s*[,)]/g),
];
const defined = all.flatMap(tokensRead);
const shared = matches(read('docs/theming.md'), /^\| `(--agent-[\w-]+)` +\| +\S[^|]*\| +\S[^|]*\|$/gm);

describe('tokens', () => {
  test('each is documented, in the manual or by an element', () => {
    const own = elements.flatMap(({ documented }) => documented('cssprop'));
    assert.ok(defined.includes('--agent-color-accent'));
    none(without(defined, [...shared, ...own]), 'undocumented');
  });

  test('none is set or described that no style reads', () => {
    const texts = [
      ...paths('src/theme/presets/*.css', 'docs/**/*.md', 'README.md').map(read),
      ...all.map(({ text }) => text),
    ];
    // A name that ends in a dash is a prefix.
    const named = texts.flatMap((text) => matches(text, /(--agent-[\w-]*\w)(?![\w-])/g));
    none(without(named, defined), 'undefined');
  });

  test('each value that the theme exports is used', () => {
    const code = all.map((source) => source.code).join('');
    const members = all
      .filter(({ path }) => path.startsWith('src/theme/'))
      .flatMap((source) => [...source.code.matchAll(/^export const (\w+) = \{$([^]*?)^\};/gm)])
      .flatMap(([, group, body]) => matches(body, /^ {4}(\w+)/gm).map((key) => `${group}.${key}`));
    assert.ok(members.includes('color.muted'));
    none(without(members, matches(code, /(?=\b(\w+\.\w+))/g)), 'unused');
  });

  test('a preset holds nothing but tokens on :root', () => {
    const presets = paths('src/theme/presets/*.css');
    assert.ok(presets.length);
    for (const path of presets)
      assert.match(
        read(path).replace(/\/\*[^]*?\*\//g, ''),
        /^\s*:root \{(\s*--agent-[\w-]+:[^;{}]+;)+\s*\}\s*$/,
        path,
      );
  });
});

describe('colours', () => {
  const written =
    /(?<![\w&.]|this\.)#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\b(?!\s*[(=?:{.]|-)|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\(\s*[\d.]/gi;
  const painted =
    /(?<![\w-])(?:(?:[a-z-]+-)?(?:color|shadow)|background|border(?:-(?:block|inline)[a-z-]*)?|outline|fill|stroke):([^;{}]+);/g;
  // Any other word in such a value names a colour. System colours, for forced colours, have capitals.
  const keywords =
    'none inherit initial transparent solid dashed dotted inset center cover auto in srgb oklab oklch from circle closest-side to at top bottom left right important repeat no-repeat padding-box content-box'.split(
      ' ',
    );

  function literals({ code }) {
    const styles = matches(code.replace(/\$\{[^{}]*\}/g, '0'), /css\s*`([^`]*)`/g).join('');
    const words = matches(styles, painted).flatMap((value) => matches(value, /(?<![\w#%-])([a-z][a-z-]+)(?![\w(-])/g));
    return [...(code.match(written) ?? []), ...without(words, keywords)];
  }

  test('the check sees a colour however it is written', () => {
    for (const value of ['#fff', '#10182859', 'rgb(0 0 0)', 'oklch(.5 0 0)', 'tomato'])
      assert.equal(literals({ code: `css\`a { border: 1px solid ${value}; }\`` }).length, 1, value);
  });

  test('none is written outside the theme', () => {
    const outside = all.filter(({ path }) => !path.startsWith('src/theme/'));
    none(
      outside.flatMap((source) => literals(source).map((value) => `${value} in ${source.path}`)),
      'literal',
    );
  });
});

/** How a name shows in code: written out, or computed, in which case the names are among the element's strings. */
const kinds = {
  csspart: { written: /(?:(?<!\[)\bpart="|\bpart: '|\bexportparts=")([^"'$]+)["']/g, computed: /\bpart=\$\{/ },
  slot: { written: /<slot(?=[\s>])(?![^>]*\bname=\$)(?:[^>]*?\bname="([^"]+)")?/g, computed: /<slot\s+name=\$\{/ },
  cssstate: { written: /\bsetState\('([\w-]+)'/g, computed: /\bsetState\((?!'|name: )/ },
};

/** Rows copy these from the list's children, so the list has no `<slot>` for them. */
const avatarSlots = matches(sources.get('src/components/message/avatar.ts').code, /'(avatar-(?:user|agent))'/g);

describe('elements', () => {
  test('every defined tag is checked', () => {
    const tags = paths('src/components/*/define.ts').flatMap((path) => matches(read(path), /'(agent-[\w-]+)':/g));
    none(without(tags, [...elements.map(({ tag }) => tag), 'agent-diff-view', 'agent-log-view']), 'without @tag');
  });

  for (const { tag, files, ownFiles, documented } of elements)
    test(`${tag} documents its parts, slots, states and tokens`, () => {
      const [code, ownCode] = [files, ownFiles].map((list) => list.map((file) => file.code).join('\n'));
      const problems = Object.entries(kinds).flatMap(([kind, { written, computed }]) => {
        const namesIn = (text) => matches(text, written).flatMap((names = '') => names.split(/[\s,]+/));
        const possible = computed.test(code) ? matches(code, /'([\w-]+)'/g) : [];
        if (kind === 'slot' && tag === 'agent-message-list') possible.push(...avatarSlots);
        return [
          ...without(namesIn(ownCode), documented(kind)).map((name) => `undocumented @${kind} ${name}`),
          ...without(documented(kind), [...namesIn(code), ...possible]).map((name) => `no such @${kind} ${name}`),
        ];
      });
      const lacking = without(documented('cssprop'), files.flatMap(tokensRead));
      none([...problems, ...lacking.map((name) => `no such @cssprop ${name}`)], tag);
    });
});
