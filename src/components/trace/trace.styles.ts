import { css } from 'lit';
import { color, font, space } from '../../theme/tokens.js';
import { gutter } from '../pane/looks.js';

export const styles = css`
  :host {
    container-type: size;
    contain-intrinsic-size: 720px 480px;
    background: ${color.background};
    font-size: ${font.small};
    font-variant-numeric: tabular-nums;
  }
  .heading {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(1)} ${space(2)};
    min-block-size: ${space(8)};
    padding-inline: ${gutter};
    border-block-end: 1px solid ${color.border};
  }
  [part='header'] {
    flex-wrap: wrap;
  }
  .picker,
  .exports {
    display: flex;
    align-items: center;
    gap: ${space(1)};
  }
  .picker {
    flex: 1 1 200px;
    min-inline-size: 0;
  }
  select.field {
    border-color: ${color.border};
    flex: 0 1 420px;
    inline-size: 0;
  }
  .picker .icon:dir(rtl) {
    scale: -1 1;
  }
  .exports button {
    padding-inline: ${space(1.5)};
    font-size: ${font.tiny};
  }
  .panes {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-block-size: 0;
  }
  .waterfall,
  [part='details'] {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-inline-size: 0;
    min-block-size: 0;
  }
  [part='details'] {
    flex-grow: 1.2;
    border-block-start: 1px solid ${color.borderStrong};
  }
  .about {
    flex: 1;
    color: ${color.muted};
  }
  .content {
    padding: ${space(3)} ${gutter};
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: ${space(2)} ${space(5)};
    margin: 0 0 ${space(3)};
  }
  dt {
    color: ${color.muted};
    font-size: ${font.tiny};
  }
  dd {
    margin: 0;
  }
  agent-skill-card {
    --agent-skill-card-section-height: 320px;
  }
  agent-skill-card::part(header) {
    display: none;
  }
  agent-skill-card::part(body) {
    margin: 0;
  }
  @container (min-width: 900px) {
    .panes {
      flex-direction: row;
    }
    [part='details'] {
      flex: 0 0 38%;
      border-block-start: 0;
      border-inline-start: 1px solid ${color.border};
    }
  }
`;
