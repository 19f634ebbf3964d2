import { css } from 'lit';
import { base } from '../../src/theme/base.styles.js';
import { controlStyles } from '../../src/theme/controls.styles.js';
import { color, radius } from '../../src/theme/tokens.js';

/** What the catalog's own tools share. */
export const toolStyles = [
  base,
  controlStyles,
  css`
    :host {
      container-type: inline-size;
    }
    input {
      accent-color: ${color.accentFill};
    }
    .muted {
      color: ${color.muted};
    }
    agent-chat {
      overflow: hidden;
      border: 1px solid ${color.border};
      border-radius: ${radius.large};
    }
  `,
];
