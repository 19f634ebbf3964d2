import { css } from 'lit';
import { color, font, radius, space } from '../../theme/tokens.js';

export const styles = css`
  :host {
    display: inline-flex;
    max-inline-size: 100%;
  }
  [part='button'] {
    display: flex;
    align-items: center;
    gap: ${space(1)};
    min-inline-size: 0;
    min-block-size: 26px;
    padding-inline: ${space(1.5)} ${space(1)};
    border-radius: ${radius.small};
    color: ${color.muted};
    font-size: ${font.tiny};
  }
  [part='button']:not([aria-disabled='true']):hover,
  [part='button'][aria-expanded='true'] {
    background: ${color.hover};
    color: ${color.text};
  }
  .popup {
    min-inline-size: 160px;
  }
  .popup:has(input) {
    inline-size: 300px;
  }
  input {
    padding: ${space(2)} ${space(3)};
    border: 0;
    border-block-end: 1px solid ${color.border};
    background: none;
    color: inherit;
    font: inherit;
    font-size: ${font.small};
  }
  input:focus-visible {
    outline: none;
  }
  input::placeholder {
    color: ${color.muted};
  }
`;
