import { Lexer, type Tokens } from 'marked';
import { Inline, Name, Table } from '../../.storybook/docs/blocks.js';
import { elements } from '../../.storybook/manifest.js';
import manual from '../../docs/theming.md?raw';
import { color } from '../../src/theme/tokens.js';

const TOKEN = /^`(--agent-[\w-]+)`$/;

/** The manual's tables of tokens, by the heading above them. */
function tiersOf(markdown: string): Map<string, string[][]> {
  const tiers = new Map<string, string[][]>();
  let heading = '';
  for (const block of Lexer.lex(markdown)) {
    if (block.type === 'heading') heading = block.text;
    if (block.type !== 'table') continue;
    const rows = (block as Tokens.Table).rows.map((row) => row.map(({ text }) => text));
    const tokens = rows.filter(([name]) => TOKEN.test(name!));
    if (tokens.length) tiers.set(heading, [...(tiers.get(heading) ?? []), ...tokens]);
  }
  return tiers;
}

/** A colour in light and dark: as the elements compute it, or else as the manual gives it. */
function swatches(name: string, written: string) {
  const computed = Object.values(color).find(({ cssText }) => cssText.startsWith(`var(${name},`))?.cssText;
  const [light, dark = light] = written.match(/#[\da-f]{3,8}\b/gi) ?? [];
  const background = computed ?? (light && `var(${name}, light-dark(${light}, ${dark}))`);
  return (
    background &&
    ['light', 'dark'].map((colorScheme) => (
      <span key={colorScheme} className="swatch" style={{ colorScheme }}>
        <span style={{ background }} />
      </span>
    ))
  );
}

/** Links between the manual's pages lead nowhere here. */
const prose = (text = '') => <Inline>{text.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1')}</Inline>;

export function TokenTables() {
  const perElement = elements.flatMap(({ tagName, cssProperties = [] }) =>
    cssProperties.map((token) => [
      <Name>{token.name}</Name>,
      <Name>{tagName}</Name>,
      token.default && <code>{token.default}</code>,
      prose(token.description),
    ]),
  );
  return (
    <>
      {[...tiersOf(manual)].map(([tier, rows]) => (
        <section key={tier}>
          <h2>{tier}</h2>
          <Table
            label={tier}
            head={['Token', 'Light, dark', 'Default', 'Purpose']}
            rows={rows.map(([cell = '', written = '', purpose]) => {
              const name = cell.replace(TOKEN, '$1');
              return [<Name>{name}</Name>, swatches(name, written), prose(written), prose(purpose)];
            })}
          />
        </section>
      ))}
      <h2>By element</h2>
      <Table label="Tokens by element" head={['Token', 'Element', 'Default', 'Purpose']} rows={perElement} />
    </>
  );
}
