import { css } from 'lit';
import { color, font, space } from '../../theme/tokens.js';

export const styles = css`
  .scroller {
    display: flex;
    flex-direction: column;
  }
  [part='summary'] {
    display: flex;
    flex: none;
    gap: ${space(3)};
    padding: ${space(2)} ${space(3)};
    border-block-end: 1px solid ${color.border};
    font-size: ${font.small};
    font-weight: 500;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    border-block-end: 1px solid ${color.border};
  }
  .row {
    position: sticky;
    inset-block-start: 0;
    z-index: 1;
    min-block-size: ${space(9)};
    padding-inline: ${space(3)};
    border-radius: 0;
    background: ${color.background};
  }
  button.row:hover {
    background: ${color.surface};
  }
  .name {
    max-inline-size: 60%;
  }
  .folder {
    flex: 1 1 0;
    font-size: ${font.tiny};
  }
  .status,
  .counts {
    flex: none;
    font-size: ${font.tiny};
  }
  .counts {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: end;
    gap: ${space(1.5)};
    font-variant-numeric: tabular-nums;
  }
  .row .counts {
    min-inline-size: 5.5em;
  }
  .added {
    color: ${color.success};
  }
  .deleted {
    color: ${color.danger};
  }
  [part='body'] {
    border-block-start: 1px solid ${color.border};
    outline-offset: -2px;
  }
  [part='body'] .note:last-child {
    border: 0;
  }
`;
