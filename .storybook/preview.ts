import type { Decorator, Preview } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import { emitTransformCode } from 'storybook/preview-api';
import '../src/define.js';
import { controlsFromManifest } from './controls.js';
import { Fence } from './docs/blocks.js';
import { Container } from './docs/container.js';
import { ElementPage } from './docs/element-page.js';
import { elements } from './manifest.js';
import './preview.css';
import { renderScene } from './scene.js';
import { snippetOf } from './snippet.js';
import { globalTypes, initialGlobals, stage } from './stage.js';

for (const name of new Set(elements.flatMap(({ events = [] }) => events.map(({ name }) => name))))
  document.addEventListener(name, (event) => action(name)((event as CustomEvent).detail));

/** Fills the Code panel. */
const publishSnippet: Decorator = (story, context) => {
  if (context.component) void emitTransformCode(snippetOf(context), context);
  return story();
};

export default {
  tags: ['autodocs'],
  render: (_, context) => renderScene(context),
  decorators: [publishSnippet, stage],
  argTypesEnhancers: [controlsFromManifest],
  globalTypes,
  initialGlobals,
  parameters: {
    layout: 'fullscreen',
    controls: { expanded: true, disableSaveFromUI: true },
    // The type `code` turns off Storybook's own snippets, which leave out properties.
    docs: {
      container: Container,
      page: ElementPage,
      components: { pre: Fence },
      codePanel: true,
      source: { type: 'code', language: 'html' },
    },
    options: {
      storySort: {
        order: [
          'Guides',
          ['Getting started', 'Your own layout', 'Languages'],
          'Theming',
          ['Tokens', 'Theme builder'],
          'Backends',
          ['Connecting', 'Recorded runs'],
          'Layouts',
          ['Chat', 'Launcher', 'Console', 'Provider'],
          'Conversation',
          ['Message list', 'Message', 'Markdown'],
          'Input',
          ['Composer'],
          'Tools and agents',
          ['Skill card', 'Tool group'],
          'Status',
          'Files',
          'Navigation',
        ],
      },
    },
  },
} satisfies Preview;
