import { css } from 'lit';
import { color, font, space } from '../../theme/tokens.js';
import { gutter, itemHeight } from '../pane/looks.js';

export const styles = css`
  .scroller {
    display: flex;
    flex-direction: column;
    container-type: inline-size;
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
    min-block-size: ${itemHeight};
    padding-inline: ${gutter};
    border-radius: 0;
    background: ${color.background};
  }
  button.row:hover {
    background: linear-gradient(${color.hover}, ${color.hover}) ${color.background};
  }
  /* A folder that does not fit beside the name goes under it. */
  .path {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: ${space(2)};
    min-inline-size: 0;
    padding-block: ${space(1)};
    line-height: 1.4;
  }
  .folder {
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
  @container (width < 420px) {
    /* The icon says it too. */
    .status {
      position: absolute;
      clip-path: inset(50%);
    }
    .row .counts {
      min-inline-size: 0;
    }
  }
`;
