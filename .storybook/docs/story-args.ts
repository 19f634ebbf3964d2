import { DocsContext, useOf, type Of } from '@storybook/addon-docs/blocks';
import { useContext, useEffect, useState } from 'react';
import { STORY_ARGS_UPDATED, UPDATE_STORY_ARGS } from 'storybook/internal/core-events';

/** A story, its args as they are now, and a way to change one. */
export function useStoryArgs(of: Of) {
  const docs = useContext(DocsContext);
  const { story } = useOf(of, ['story']);
  const [args, setArgs] = useState(() => docs.getStoryContext(story).args);
  useEffect(() => {
    const follow = (update: { storyId: string; args: typeof args }) =>
      update.storyId === story.id && setArgs(update.args);
    docs.channel.on(STORY_ARGS_UPDATED, follow);
    return () => docs.channel.off(STORY_ARGS_UPDATED, follow);
  }, [docs, story]);
  const setArg = (name: string, value: unknown) =>
    docs.channel.emit(UPDATE_STORY_ARGS, { storyId: story.id, updatedArgs: { [name]: value } });
  return { story, args, setArg };
}
