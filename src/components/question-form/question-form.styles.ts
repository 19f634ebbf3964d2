import { css } from 'lit';
import { color, font, radius, space, tint } from '../../theme/tokens.js';

export const styles = css`
  [part='box'] {
    overflow: clip;
    border: 1px solid ${color.border};
    border-radius: ${radius.large};
    background: ${color.background};
    overflow-wrap: anywhere;
  }
  [part='header'] {
    display: flex;
    align-items: center;
    gap: 0 ${space(2)};
    min-block-size: ${space(8)};
    padding-inline: ${space(3.5)};
    background: ${color.surface};
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
  }
  [part='box'].open {
    border-color: ${tint(color.warningFill, 65)};
  }
  .open [part='header'] {
    flex-wrap: wrap;
    padding-block: ${space(1)};
    background: ${tint(color.warningFill, 14)};
    color: ${color.warning};
  }
  b {
    flex: none;
    font-weight: 600;
  }
  .icon.done {
    color: ${color.success};
  }
  .fact + .fact::before {
    margin-inline-end: ${space(2)};
    content: '·';
  }
  .pager {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-inline-start: auto;
  }
  .pager span {
    padding-inline: ${space(1)} 0;
  }
  .dot {
    display: grid;
    place-content: center;
    inline-size: 24px;
    block-size: 24px;
    border-radius: 50%;
    outline-offset: -2px;
  }
  .dot:hover {
    background: ${color.hover};
  }
  .dot::before {
    inline-size: 8px;
    block-size: 8px;
    border: 1px solid;
    border-radius: 4px;
    content: '';
  }
  .dot.done::before {
    border-width: 4px;
  }
  .dot[aria-current]::before {
    inline-size: 18px;
  }
  [part='body'] {
    padding: ${space(2.5)} ${space(3.5)};
  }
  p,
  ol {
    margin: 0;
    padding: 0;
  }
  .intro {
    margin-block-end: ${space(2)};
  }
  .title {
    color: ${color.muted};
    font-size: ${font.small};
    font-weight: 600;
  }
  .heading {
    margin-block-end: ${space(1.5)};
    outline: none;
    font-weight: 500;
  }
  .note {
    color: ${color.muted};
    font-size: ${font.small};
  }
  .missing {
    color: ${color.warning};
  }
  li {
    display: flex;
    align-items: start;
    gap: ${space(2)};
  }
  li + li {
    margin-block-start: ${space(2)};
  }
  .wording {
    display: grid;
    flex: 1;
    min-inline-size: 0;
  }
  [part='actions'] {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: ${space(2)};
    padding: ${space(0.5)} ${space(3.5)} ${space(3)};
  }
  .button {
    white-space: normal;
  }
  .button.quiet {
    margin-inline: ${space(-2)} auto;
    padding-inline: ${space(2)};
    border-color: transparent;
    color: ${color.muted};
  }
  @media print {
    [part='box'] {
      break-inside: avoid;
    }
    div[part='actions'] {
      display: none;
    }
  }
`;
