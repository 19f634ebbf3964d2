import type { ReactNode } from 'react';
import { apiOf, membersOf, typeOf, type Entry, type Member } from '../manifest.js';
import { Inline, Name, Table } from './blocks.js';

const code = (text?: string) => text && <code>{text}</code>;

const describe = (entry: Entry, name = entry.name): ReactNode[] => [
  <Name>{name}</Name>,
  <Inline>{entry.description}</Inline>,
  code(entry.default),
];

const signature = ({ name, parameters = [] }: Member) =>
  `${name}(${parameters.map(({ name, optional }) => name + (optional ? '?' : '')).join(', ')})`;

/** An element's tables, from the manifest. */
export function Api({ tag }: { tag: string }) {
  const { events = [], slots = [], cssParts = [], cssStates = [], cssProperties = [] } = apiOf(tag);
  const head = ['Name', 'Description', 'Default'];
  const tables: [string, string[], ReactNode[][]][] = [
    [
      'Properties',
      ['Name', 'Attribute', 'Description', 'Type', 'Default'],
      membersOf(tag, 'field').map((field) => [
        <Name>{field.name}</Name>,
        field.attribute ? <Name>{field.attribute}</Name> : <small>Script only</small>,
        <Inline>{field.description}</Inline>,
        code(typeOf(field)),
        code(field.default),
      ]),
    ],
    ['Methods', head, membersOf(tag, 'method').map((method) => describe(method, signature(method)))],
    ['Events', head, events.map((event) => describe(event))],
    ['Slots', head, slots.map((slot) => describe(slot, slot.name || '(default)'))],
    ['Parts', head, cssParts.map((part) => describe(part, `::part(${part.name})`))],
    ['Custom states', head, cssStates.map((state) => describe(state, `:state(${state.name})`))],
    ['CSS custom properties', head, cssProperties.map((token) => describe(token))],
  ];
  return tables
    .filter(([, , rows]) => rows.length)
    .map(([label, head, rows]) => (
      <section key={label}>
        <h3>{label}</h3>
        <Table label={label} head={head} rows={rows} />
      </section>
    ));
}
