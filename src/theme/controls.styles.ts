import { css } from 'lit';
import { color, font, radius, space } from './tokens.js';

/** Buttons with a label, and text fields. */
export const controlStyles = css`
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: ${space(1.5)};
    min-block-size: ${space(8)};
    padding-inline: ${space(3.5)};
    border: 1px solid ${color.borderStrong};
    border-radius: ${radius.medium};
    background: ${color.background};
    font-size: ${font.small};
    font-weight: 500;
    white-space: nowrap;
    transition: opacity 0.15s;
  }
  .button.primary {
    border-color: transparent;
    background: ${color.accentFill};
    color: ${color.onAccent};
  }
  .button:hover {
    background-image: linear-gradient(${color.hover}, ${color.hover});
  }
  /* Lightening the fill would cost its label contrast. */
  .button.primary:hover {
    background-image: linear-gradient(${color.shadow}, ${color.shadow});
  }
  .field {
    min-inline-size: 0;
    min-block-size: ${space(8)};
    padding: ${space(1)} ${space(2.5)};
    border: 1px solid ${color.borderControl};
    border-radius: ${radius.medium};
    background: ${color.background};
    color: inherit;
    font: inherit;
    font-size: ${font.small};
  }
  .field::placeholder {
    color: ${color.muted};
  }
  .field:focus-visible {
    outline-offset: -1px;
  }
`;
