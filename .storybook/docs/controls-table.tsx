import type { Of } from '@storybook/addon-docs/blocks';
import { useState, type ChangeEvent } from 'react';
import { Inline, Name, Table } from './blocks.js';
import { useStoryArgs } from './story-args.js';

interface FieldProps {
  name: string;
  type: string;
  options?: readonly string[];
  value: unknown;
  set(value: unknown): void;
}

function Field({ name, type, options, value, set }: FieldProps) {
  const [fault, setFault] = useState('');
  const read = (parse: (text: string) => unknown) => ({
    'aria-label': name,
    onChange({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>) {
      try {
        set(target.value ? parse(target.value) : undefined);
        setFault('');
      } catch (error) {
        setFault((error as Error).message);
      }
    },
  });

  if (type === 'boolean')
    return (
      <input
        type="checkbox"
        aria-label={name}
        defaultChecked={!!value}
        onChange={({ target }) => set(target.checked)}
      />
    );
  if (type === 'number') return <input type="number" defaultValue={value as number} {...read(Number)} />;
  if (type === 'text') return <textarea defaultValue={value as string} {...read(String)} />;
  if (options)
    return (
      <select defaultValue={value as string} {...read(String)}>
        <option value="">Not set</option>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    );
  return (
    <>
      <textarea
        placeholder="JSON"
        spellCheck={false}
        aria-invalid={!!fault}
        defaultValue={JSON.stringify(value, null, 2)}
        {...read(JSON.parse)}
      />
      <div role="status">{fault}</div>
    </>
  );
}

/** In place of Storybook's own table, whose switches and JSON tree fail WCAG AA. */
export function ControlsTable({ of }: { of: Of }) {
  const { story, args, setArg } = useStoryArgs(of);
  const rows = Object.entries(story.argTypes)
    .filter(([, { description }]) => description)
    .map(([name, { description, control, options }]) => [
      <Name>{name}</Name>,
      <Inline>{description}</Inline>,
      <Field
        name={name}
        type={(control as { type: string }).type}
        options={options}
        value={args[name]}
        set={(value) => setArg(name, value)}
      />,
    ]);
  return <Table label="Controls" head={['Name', 'Description', 'Value']} rows={rows} />;
}
