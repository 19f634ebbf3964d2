import { css } from 'lit';
import { color, font, space } from '../../theme/tokens.js';
import { gutter, itemHeight, selectedLook } from '../pane/looks.js';

export const styles = css`
  :host {
    max-block-size: 100%;
    font-size: ${font.small};
    font-variant-numeric: tabular-nums;
  }
  .scroller {
    padding-block-end: ${space(3)};
    container-type: inline-size;
  }
  [part='toolbar'] {
    justify-content: space-between;
    color: ${color.muted};
  }
  [part='toolbar'] button {
    padding-inline: ${space(2)};
  }
  [part='heading'] {
    padding: ${space(3)} ${gutter} ${space(1)};
  }
  .selected {
    border-block-end: 1px solid ${color.border};
  }
  .selected > button.row {
    ${selectedLook}
  }
  .row {
    min-block-size: ${itemHeight};
    padding-inline: ${gutter};
    border-radius: 0;
  }
  .kind {
    flex: none;
    font-size: ${font.tiny};
  }
  .meta,
  .phases,
  li {
    display: flex;
    align-items: center;
    gap: ${space(2)};
  }
  [part='body'] {
    padding: ${space(3)} ${gutter};
    padding-inline-start: calc(${gutter} + 1.15em + ${space(2)});
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: ${space(1)} ${space(4)};
    margin: 0;
  }
  dt,
  li .icon:is(.pending, .stopped) {
    color: ${color.muted};
  }
  dd,
  ol {
    margin: 0;
    padding: 0;
    overflow-wrap: anywhere;
  }
  .summary {
    max-block-size: 240px;
    overflow: auto;
  }
  .button {
    min-block-size: max(24px, ${space(7)});
    margin-block-start: ${space(2.5)};
    padding-inline: ${space(2.5)};
  }
  @container (width < 420px) {
    .kind,
    progress {
      display: none;
    }
  }
`;
