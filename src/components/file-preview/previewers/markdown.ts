import { css, html } from 'lit';
import { contentWidth, space } from '../../../theme/tokens.js';
import '../../markdown/define.js';
import type { Drawing } from '../previewer.js';

const styles = [
  css`
    agent-markdown {
      inline-size: 100%;
      max-inline-size: ${contentWidth};
      margin-inline: auto;
      padding: ${space(4)};
    }
  `,
];

export const prepare = (text: string): Drawing => ({
  styles,
  draw: () => html`<agent-markdown .text=${text}></agent-markdown>`,
});
