import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import { useEffect, useState, type PropsWithChildren } from 'react';
import { GLOBALS_UPDATED } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { brandFor } from '../brand.js';
import { dressPage, initialGlobals } from '../stage.js';

const channel = addons.getChannel();
const currentGlobals = () => channel.last(GLOBALS_UPDATED)?.[0].globals ?? initialGlobals;

/** Makes a docs page follow the toolbar's theme and preset. */
export function Container(props: PropsWithChildren<DocsContainerProps>) {
  const [globals, setGlobals] = useState(currentGlobals);
  useEffect(() => {
    const follow = () => setGlobals(currentGlobals);
    channel.on(GLOBALS_UPDATED, follow);
    return () => channel.off(GLOBALS_UPDATED, follow);
  }, []);
  useEffect(() => dressPage(globals), [globals]);
  return <DocsContainer {...props} theme={brandFor(globals.theme)} />;
}
