const union = (names) => names.map((name) => `'${name}'`).join(' | ') || 'never';

const shared = (elements) => `import '../index.js';
import '../define.js';

/** Per tag, the properties that a host may set. */
interface PropertyNames {
${elements.map(({ tagName, properties }) => `  '${tagName}': ${union(properties.map(({ name }) => name))};`).join('\n')}
}

export type Tag = keyof PropertyNames;

export type Properties<Name extends Tag> = Partial<
  Pick<HTMLElementTagNameMap[Name], PropertyNames[Name] & keyof HTMLElementTagNameMap[Name]>
>;

/** They all bubble, so any element may hear any of them. */
export type EventName = Extract<keyof HTMLElementEventMap, \`agent-\${string}\`>;

export type Listener<Name extends EventName> = (event: HTMLElementEventMap[Name]) => void;
`;

/** TypeScript lets any name with a hyphen through unless it is declared. */
function hyphenated({ attributes }) {
  const named = attributes.filter(({ name }) => name.includes('-'));
  return `{ ${named.map(({ name, isFlag }) => `'${name}'?: ${isFlag ? 'boolean' : 'string'}; `).join('')}}`;
}

const entries = (elements, typeOf) =>
  elements
    .map((element) => `    /** ${element.description} */\n    '${element.tagName}': ${typeOf(element)};`)
    .join('\n');

const react = (elements) => `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { EventName, Listener, Properties, Tag } from './elements.js';

type Listeners = { [Name in EventName as \`on\${Name}\`]?: Listener<Name> };

/** The props of a tag in React. */
export type AgentProps<Name extends Tag> = Properties<Name> &
  Listeners &
  DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[Name]>, HTMLElementTagNameMap[Name]>;

interface Elements {
${entries(elements, (element) => `AgentProps<'${element.tagName}'> & ${hyphenated(element)}`)}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
`;

const vue = (elements) => `import type { HTMLAttributes, PublicProps } from 'vue';
import type { EventName, Listener, Properties, Tag } from './elements.js';

type PascalCase<Name extends string> = Name extends \`\${infer Head}-\${infer Rest}\`
  ? \`\${Capitalize<Head>}\${PascalCase<Rest>}\`
  : Capitalize<Name>;

type Listeners = { [Name in EventName as \`on\${PascalCase<Name>}\`]?: Listener<Name> };

/** The props of a tag in Vue. */
export type AgentProps<Name extends Tag> = Properties<Name> &
  Listeners &
  Omit<HTMLAttributes, keyof Properties<Name>> &
  PublicProps;

type Component<Name extends Tag> = new () => HTMLElementTagNameMap[Name] & { $props: AgentProps<Name> };

declare module 'vue' {
  interface HTMLAttributes {
    /** The native attribute, which fills an element's slot and which Vue's own types lack. */
    slot?: string;
  }

  interface GlobalComponents {
${entries(elements, ({ tagName }) => `Component<'${tagName}'>`)}
  }
}
`;

/** The files of the entries for frameworks, by name. They hold only types, but may be imported like any module. */
export const elementTypes = (elements) => ({
  'elements.d.ts': shared(elements),
  'react.d.ts': react(elements),
  'react.js': 'export {};\n',
  'vue.d.ts': vue(elements),
  'vue.js': 'export {};\n',
});
