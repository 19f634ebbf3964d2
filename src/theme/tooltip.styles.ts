import { css } from 'lit';
import { color, font, radius, space } from './tokens.js';

export const tooltipStyles = css`
  [popover] {
    inset: 0 auto auto 0;
    max-inline-size: min(360px, 100vw - 16px);
    max-block-size: 50vh;
    margin: 0;
    padding: ${space(2)} ${space(3)};
    border: 1px solid ${color.border};
    border-radius: ${radius.medium};
    background: ${color.background};
    box-shadow: 0 4px 16px ${color.shadow};
    color: ${color.text};
    font-size: ${font.tiny};
    overflow-wrap: anywhere;
  }
  .figure {
    display: flex;
    justify-content: space-between;
    gap: ${space(6)};
    color: ${color.muted};
    font-variant-numeric: tabular-nums;
  }
  .figure.heading {
    color: inherit;
    font-weight: 600;
  }
  * + .figure.heading {
    margin-block-start: ${space(1.5)};
  }
`;
