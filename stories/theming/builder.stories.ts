import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import './builder.js';

export default {
  title: 'Theming/Theme builder',
  tags: ['!autodocs'],
  parameters: { width: '1200px', options: { showPanel: false } },
};

export const ThemeBuilder: StoryObj = {
  name: 'Theme builder',
  render: (_, { globals }) => html`<catalog-theme-builder .preset=${globals.preset}></catalog-theme-builder>`,
};
