import { readFileSync } from 'node:fs';

const markdown = (value = '') => ({ kind: 'markdown', value });
const brief = ({ name, description }) => ({ name, description });

const section = (title, items) =>
  items.length
    ? `\n\n**${title}**\n\n${items.map(({ name, description = '' }) => `- \`${name || '(default)'}\` ${description}`).join('\n')}`
    : '';

/** One entry per name, which says what it means on each tag that has it. */
function merged(elements, list) {
  const meanings = new Map();
  for (const element of elements) {
    for (const { name, description = '' } of element[list]) {
      meanings.set(name, [...(meanings.get(name) ?? []), `- \`<${element.tagName}>\` ${description}`]);
    }
  }
  return [...meanings].map(([name, lines]) => ({ name, description: lines.join('\n') }));
}

/** The manifest has only each element's own tokens. Those of the whole theme are in the manual's tables. */
function tokens(elements) {
  const rows = readFileSync('docs/theming.md', 'utf8').matchAll(/^\| `(--agent-[\w-]+)` *\| (.+?) *\| (.*?) *\|$/gm);
  const shared = [...rows].map(([, name, initial, purpose]) => ({
    name,
    description: `${purpose}\n\nDefault: ${initial}`,
  }));
  const own = merged(elements, 'cssProperties').filter(({ name }) => !shared.some((token) => token.name === name));
  return [...shared, ...own];
}

/** VS Code's custom data for HTML. */
export const htmlData = (elements) => ({
  version: 1.1,
  tags: elements.map(({ tagName, description, attributes, events, slots, cssParts }) => ({
    name: tagName,
    description: markdown(
      description + section('Events', events) + section('Slots', slots) + section('Parts', cssParts),
    ),
    attributes: attributes.map(({ name, description, isFlag, choices }) => ({
      name,
      description: markdown(description),
      ...(isFlag ? { valueSet: 'v' } : { values: choices.map((choice) => ({ name: choice })) }),
    })),
  })),
});

/** VS Code's custom data for CSS. */
export function cssData(elements) {
  const named = (items, nameOf) =>
    items.map(({ name, description }) => ({ name: nameOf(name), description: markdown(description) }));
  return {
    version: 1.1,
    properties: named(tokens(elements), (name) => name),
    pseudoElements: named(merged(elements, 'cssParts'), (name) => `::part(${name})`),
    pseudoClasses: named(merged(elements, 'cssStates'), (name) => `:state(${name})`),
  };
}

function attributeValue({ isFlag, choices }) {
  if (isFlag) return { kind: 'no-value', type: 'boolean' };
  return { type: choices.length ? choices.map((choice) => `'${choice}'`) : 'string' };
}

/** JetBrains' web-types. */
export const webTypes = (elements, { name, version }) => ({
  name,
  version,
  'description-markup': 'markdown',
  'js-types-syntax': 'typescript',
  contributions: {
    html: {
      elements: elements.map((element) => ({
        name: element.tagName,
        description: element.description,
        attributes: element.attributes.map((attribute) => ({ ...brief(attribute), value: attributeValue(attribute) })),
        slots: element.slots.map(brief),
        js: {
          properties: element.properties.map((property) => ({ ...brief(property), type: property.type?.text })),
          events: element.events.map(brief),
        },
        css: { parts: element.cssParts.map(brief) },
      })),
    },
    css: { properties: tokens(elements) },
  },
});
