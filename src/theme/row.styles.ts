import { css } from 'lit';
import { color, font, radius, space } from './tokens.js';

/** The one quiet line that tools, thinking, retries and markers take until they are opened. */
export const rowStyles = css`
  .row {
    display: flex;
    align-items: center;
    gap: ${space(2)};
    inline-size: 100%;
    min-block-size: ${space(7.5)};
    padding-inline: ${space(2)};
    border-radius: ${radius.small};
    color: ${color.muted};
    font-size: ${font.small};
    font-variant-numeric: tabular-nums;
  }
  button.row:hover {
    background: ${color.hover};
  }
  .row:focus-visible {
    outline-offset: -2px;
  }
  /* An SVG would keep its own colour in forced colours. */
  .icon {
    forced-color-adjust: auto;
  }
  /* Text in its own direction still stays beside the name. */
  .row:dir(rtl) > .truncate {
    text-align: right;
  }
  .name {
    color: ${color.text};
    font-weight: 500;
  }
  .meta {
    flex: none;
    margin-inline-start: auto;
    font-size: ${font.tiny};
    unicode-bidi: plaintext;
  }
  .chevron {
    flex: none;
    transition: rotate 0.15s;
  }
  .chevron:dir(rtl) {
    rotate: 180deg;
  }
  [aria-expanded='true'] > .chevron {
    rotate: 90deg;
  }
  @media print {
    .chevron {
      display: none;
    }
  }
  .spin {
    color: ${color.accentText};
    animation: spin 1s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 360deg;
    }
  }
`;
