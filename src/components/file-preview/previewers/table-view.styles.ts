import { css } from 'lit';
import { color, font, space } from '../../../theme/tokens.js';

export const styles = css`
  :host {
    flex: 1 1 0;
    font-size: ${font.small};
    font-variant-numeric: tabular-nums;
  }
  .scroller {
    overflow-anchor: none;
  }
  .caption {
    display: block;
    max-block-size: 30%;
    overflow: auto;
    background: none;
  }
  .line {
    display: grid;
    grid-template-columns: var(--columns);
    inline-size: max-content;
    min-inline-size: 100%;
    block-size: round(2.2em, 1px);
    border-block-end: 1px solid ${color.border};
    line-height: 2.15;
  }
  .line > * {
    padding-inline: ${space(2.5)};
  }
  .cells:hover {
    background: ${color.hover};
  }
  .head {
    position: sticky;
    inset-block-start: 0;
    z-index: 1;
    background: ${color.surface};
    font-weight: 600;
  }
  .number {
    color: ${color.muted};
  }
  .number,
  .figure {
    text-align: end;
  }
  footer {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(1)};
    min-block-size: ${space(7)};
    padding-inline: ${space(3)} ${space(1.5)};
    border-block-start: 1px solid ${color.border};
    color: ${color.muted};
    font-size: ${font.tiny};
  }
  footer > :first-child {
    flex: 1;
  }
  footer .icon:dir(rtl) {
    rotate: 180deg;
  }
`;
