import { css } from 'lit';
import { color, font, radius, space, token } from './tokens.js';

export const cardRadius = token('card-radius', radius.medium);
export const cardBorder = token('card-border-color', color.border);

/** Where the text of a row begins, after its icon. What opens under the row lines up with it. */
export const indent = css`calc(${space(4)} + ${font.size})`;

/** The frame of a plan, a subagent or a thought. */
export const cardStyles = css`
  [part='box'] {
    position: relative;
    border: 1px solid ${cardBorder};
    border-radius: ${cardRadius};
    background: ${token('card-background', 'none')};
  }
`;
