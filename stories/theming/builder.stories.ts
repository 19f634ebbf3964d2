import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { Builder } from './builder.js';

customElements.define('catalog-theme-builder', Builder);

export default {
  title: 'Theming/Theme builder',
  tags: ['!autodocs', 'tool'],
  parameters: { width: '1200px' },
};

export const ThemeBuilder: StoryObj = {
  name: 'Theme builder',
  render: (_, { globals }) => html`<catalog-theme-builder .preset=${globals.preset}></catalog-theme-builder>`,
};
