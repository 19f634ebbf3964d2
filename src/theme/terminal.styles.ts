import { css, unsafeCSS } from 'lit';
import { color, colorToken } from './tokens.js';

const colors = {
  red: colorToken('terminal-red', '#b01c23', '#ff9494'),
  yellow: colorToken('terminal-yellow', '#7d5200', '#ecc566'),
  green: colorToken('terminal-green', '#0f6636', '#7ad79c'),
  cyan: colorToken('terminal-cyan', '#08626e', '#6fd3df'),
  blue: colorToken('terminal-blue', '#0b54bb', '#8dbdff'),
  magenta: colorToken('terminal-magenta', '#8f2ba6', '#e3a5f5'),
  grey: color.muted,
};

/** Colours and styles of ANSI text. A background becomes a wash under text of its hue, which keeps AA contrast. */
export const terminalColors = css`
  .dim {
    color: ${color.muted};
  }
  ${unsafeCSS(
    Object.entries(colors)
      .map(([hue, value]) => `.${hue}{color:${value.toString()}}`)
      .join(''),
  )}
  .filled {
    background: color-mix(in srgb, currentColor 10%, transparent);
  }
  .bold {
    font-weight: 700;
  }
  .italic {
    font-style: italic;
  }
  .underline {
    text-decoration: underline;
  }
  .strikethrough {
    text-decoration: line-through;
  }
`;
