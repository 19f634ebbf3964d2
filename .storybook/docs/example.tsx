import { DocsContext, Story, useOf, type Of } from '@storybook/addon-docs/blocks';
import { useContext, useEffect, useState } from 'react';
import { STORY_ARGS_UPDATED } from 'storybook/internal/core-events';
import { snippetOf } from '../snippet.js';
import { Code } from './blocks.js';

/** A story with its snippet, which follows the controls. */
export function Example({ of, open = false }: { of: Of; open?: boolean }) {
  const docs = useContext(DocsContext);
  const { story } = useOf(of, ['story']);
  const [args, setArgs] = useState(() => docs.getStoryContext(story).args);
  const [isOpen, setOpen] = useState(open);
  useEffect(() => {
    const follow = (update: { storyId: string; args: typeof args }) =>
      update.storyId === story.id && setArgs(update.args);
    docs.channel.on(STORY_ARGS_UPDATED, follow);
    return () => docs.channel.off(STORY_ARGS_UPDATED, follow);
  }, [docs, story]);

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
