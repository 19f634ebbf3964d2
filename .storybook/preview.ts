import { setCustomElementsManifest, type Preview } from '@storybook/web-components-vite';
import { html } from 'lit';
import manifest from '../custom-elements.json';
import '../src/define.js';
import './preview.css';

setCustomElementsManifest(manifest);

const toolbar = (title: string, items: string[]) => ({ toolbar: { title, items, dynamicTitle: true } });

export default {
  tags: ['autodocs'],
  parameters: { layout: 'fullscreen', backgrounds: { disable: true } },
  globalTypes: { theme: toolbar('Theme', ['light', 'dark']), lang: toolbar('Language', ['en', 'zh-CN']) },
  initialGlobals: { theme: 'light', lang: 'en' },
  decorators: [
    (story, { globals }) => html`<div class="stage ${globals.theme}" lang=${globals.lang}><div>${story()}</div></div>`,
  ],
} satisfies Preview;
