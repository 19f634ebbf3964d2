import { css, html } from 'lit';
import { contentWidth, space } from '../../../theme/tokens.js';
import '../../markdown/define.js';
import type { Drawing } from '../previewer.js';

/** A longer text would hold up the host's page while it is parsed. */
const MOST_CHARACTERS = 250_000;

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

export function prepare(text: string): Drawing | undefined {
  if (text.length > MOST_CHARACTERS) return undefined;
  return { styles, draw: () => html`<agent-markdown .text=${text}></agent-markdown>` };
}
