import type { ArgTypes, StoryContext } from '@storybook/web-components-vite';
import { membersOf, typeOf, type Member } from './manifest.js';

/** The manifest names these types without listing their values. */
const choices: Record<string, string[]> = {
  Theme: ['auto', 'light', 'dark'],
  RunPhase: ['waiting', 'running', 'processing', 'needs-you', 'stopping'],
};
const scalars: Record<string, 'text' | 'number' | 'boolean'> = { string: 'text', number: 'number', boolean: 'boolean' };

/** Functions and live objects cannot be typed into a control, and the catalog connects to no backend. */
const withoutControl = new Set([
  ...['adapter', 'controller', 'loadThumbnail', 'renderFooter', 'upload'],
  ...['endpoint', 'headers', 'options', 'protocol', 'session', 'storageKey', 'token'],
]);

function controlOf(property: Member): ArgTypes[string] {
  const type = typeOf(property);
  const options =
    choices[type] ??
    type
      .match(/^'.*'$/)?.[0]
      .replaceAll("'", '')
      .split(' | ');
  return { control: { type: options ? 'select' : (scalars[type] ?? 'object') }, options };
}

/** A control for each property of a story's element, and one for its session's events. */
export function controlsFromManifest({ component, initialArgs, argTypes }: StoryContext): ArgTypes {
  if (!component) return argTypes;
  const controls: ArgTypes = {};
  for (const property of membersOf(component, 'field')) {
    const { name, description } = property;
    if (!withoutControl.has(name)) controls[name] = { name, description, ...controlOf(property) };
  }
  if (initialArgs.events)
    controls.events = {
      name: 'events',
      description: 'Not a property: what the synthetic backend has reported.',
      control: { type: 'object' },
    };
  return controls;
}
