import { css } from 'lit';
import { color, font, space, tint, token } from '../../theme/tokens.js';
import { gutter, selectedLook, solidLook } from '../pane/looks.js';

const rowHeight = token('trace-row-height', css`max(24px, ${space(7)})`);

export const waterfallStyles = css`
  .waterfall {
    container-type: inline-size;
  }
  .columns,
  [part='span'] {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 4.4em 3.6em;
    align-items: center;
    column-gap: ${space(2)};
    block-size: ${rowHeight};
    padding-inline: max(0px, ${gutter} - ${space(2)}) ${gutter};
    color: ${color.muted};
    white-space: nowrap;
  }
  .columns,
  [part='body'] {
    overflow: hidden;
    scrollbar-gutter: stable;
    scrollbar-width: thin;
  }
  .columns {
    flex: none;
    block-size: ${space(8)};
    border-block-end: 1px solid ${color.border};
  }
  .columns > *,
  .number,
  .state {
    font-size: ${font.tiny};
  }
  .columns .label {
    padding-inline-start: ${space(2)};
  }
  .scale {
    display: flex;
    justify-content: space-between;
  }
  [part='body'] {
    flex: 1;
    overflow-y: auto;
    overflow-anchor: none;
    outline-offset: -2px;
  }
  [part='span'] {
    cursor: pointer;
  }
  [part='span']:hover {
    background: ${color.hover};
  }
  [part='span'][aria-selected='true'] {
    ${selectedLook}
  }
  [part='body']:focus-visible:has(.active) {
    outline: 0;
  }
  [part='body']:focus-visible > [part='span'].active {
    outline: 2px solid ${color.accentText};
    outline-offset: -2px;
  }
  .label {
    display: flex;
    align-items: center;
    gap: ${space(1.5)};
    padding-inline-start: min(var(--depth) * ${space(3.5)}, 40%);
    overflow: hidden;
  }
  .label .name {
    flex: 0 1 auto;
  }
  .label .name + .truncate {
    flex: 1 1 0;
  }
  .fold {
    display: grid;
    flex: none;
    place-items: center;
    inline-size: max(24px, ${space(6)});
    block-size: ${rowHeight};
    margin-inline-end: ${space(-1.5)};
  }
  [aria-expanded='true'] .chevron {
    rotate: 90deg;
  }
  .number {
    text-align: end;
  }
  .waiting :is(.sign, .state) {
    color: ${color.warning};
  }
  .failed :is(.sign, .state) {
    color: ${color.danger};
  }
  .track {
    position: relative;
    align-self: stretch;
    border-inline: 1px solid ${color.border};
    color: ${token('trace-model-color', color.accent)};
  }
  .track:is(.turn, .stopped) {
    color: ${tint(color.muted, 55)};
  }
  .track:is(.tool, .subagent):is(.quiet, .running) {
    color: ${token('trace-tool-color', color.success)};
  }
  .track.waiting {
    color: ${color.warningFill};
  }
  .track.failed {
    color: ${color.danger};
  }
  [part='bar'] {
    --least: 3px;
    position: absolute;
    inset-block: 0;
    inset-inline-start: min(var(--offset) * 100%, 100% - var(--least));
    inline-size: max(var(--length) * 100%, var(--least));
    block-size: 8px;
    margin-block: auto;
    border-radius: 2px;
    ${solidLook}
  }
  :is(.turn, .subagent) > [part='bar']:not(.point) {
    block-size: 4px;
  }
  .running > [part='bar'] {
    animation: pulse 1.6s infinite;
  }
  /* A moment or a place in the order, which claims no length. */
  [part='bar'].point {
    --least: 8px;
    border: 1.5px solid;
    border-radius: 50%;
    background: none;
  }
  @container (max-width: 520px) {
    .columns,
    [part='span'] {
      grid-template-columns: minmax(0, 1fr) 24% 3.8em;
    }
    .columns {
      grid-template-columns: auto minmax(0, 1fr) 3.8em;
    }
    .scale {
      justify-content: end;
    }
    .tokens,
    .scale > :not(:last-child) {
      display: none;
    }
    .state {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (forced-colors: active) {
    [part='bar'] {
      color: CanvasText;
    }
    .running > [part='bar'] {
      color: Highlight;
    }
  }
`;
