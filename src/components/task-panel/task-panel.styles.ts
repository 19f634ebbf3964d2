import { css } from 'lit';
import { color, contentWidth, font, radius, space, tint } from '../../theme/tokens.js';

export const styles = css`
  :host {
    position: relative;
    max-block-size: 100%;
    overflow: auto;
    font-size: ${font.small};
    font-variant-numeric: tabular-nums;
  }
  .column {
    max-inline-size: min(${contentWidth}, 44em);
    margin-inline: auto;
    padding: ${space(2)} ${space(3)} ${space(4)};
    container-type: inline-size;
  }
  [part='toolbar'] {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline-start: ${space(2)};
    color: ${color.muted};
  }
  [part='toolbar'] button {
    padding-inline: ${space(2)};
  }
  [role='alert'] {
    margin: ${space(1)} ${space(2)};
    color: ${color.warning};
  }
  [part='heading'] {
    margin: ${space(3)} ${space(2)} ${space(1)};
    color: ${color.muted};
    font-size: ${font.tiny};
    font-weight: 500;
  }
  .count {
    margin-inline-start: ${space(1)};
    padding: 1px ${space(1.5)};
    border-radius: ${radius.large};
    background: ${color.hover};
  }
  .count.tasksRunning {
    background: ${tint(color.accent, 12)};
    color: ${color.accentText};
  }
  [part='item'] {
    border: 1px solid transparent;
    border-radius: ${radius.medium};
  }
  [part='item'].selected {
    border-color: ${color.border};
  }
  .row {
    min-block-size: ${space(8.5)};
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
    padding: ${space(1)} ${space(3)} ${space(3)};
    padding-inline-start: ${space(7.75)};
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
    min-block-size: ${space(7)};
    margin-block-start: ${space(2.5)};
    padding-inline: ${space(2.5)};
  }
  .more {
    margin-inline: ${space(2)};
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: ${space(1)};
    padding: ${space(12)} ${space(4)};
    color: ${color.muted};
    text-align: center;
  }
  .empty .icon {
    font-size: 1.6em;
  }
  .empty strong {
    color: ${color.text};
    font-weight: 500;
  }
  @container (width < 420px) {
    .kind,
    progress {
      display: none;
    }
  }
`;
