import { css } from 'lit';
import { color, font, radius, space } from '../../theme/tokens.js';

export const styles = css`
  [part='summary'] {
    display: flex;
    align-items: center;
    gap: ${space(3)};
    max-inline-size: 100%;
    min-block-size: 26px;
    padding-inline: ${space(1.5)};
    border-radius: ${radius.small};
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    cursor: default;
  }
  [part='summary']:hover {
    background: ${color.hover};
  }
  i {
    display: inline-block;
    inline-size: 8px;
    block-size: 8px;
    margin-inline-end: ${space(1.5)};
    /* Forced colours show it, in place of the background. */
    border: 1px solid transparent;
    border-radius: 50%;
    background: ${color.success};
  }
  .unknown i {
    border: 1px solid;
    background: none;
  }
  .medium i {
    background: ${color.warningFill};
  }
  .medium {
    color: ${color.warning};
  }
  .high i {
    background: currentColor;
  }
  .high {
    color: ${color.danger};
  }
`;
