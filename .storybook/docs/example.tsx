import { Story, type Of } from '@storybook/addon-docs/blocks';
import { useState } from 'react';
import { snippetOf } from '../snippet.js';
import { Code } from './blocks.js';
import { useStoryArgs } from './story-args.js';

/** A story with its snippet, which follows the controls. */
export function Example({ of, open = false }: { of: Of; open?: boolean }) {
  const { story, args } = useStoryArgs(of);
  const [isOpen, setOpen] = useState(open);
  return (
    <div className="example sb-unstyled">
      <Story of={of} />
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>HTML</summary>
        {isOpen && <Code>{snippetOf({ ...story, args })}</Code>}
      </details>
    </div>
  );
}
