import { css } from 'lit';
import { color, font, space, tint, token } from '../../theme/tokens.js';
import { gutter } from '../pane/looks.js';

export const styles = css`
  :host {
    box-sizing: border-box;
    block-size: 720px;
    max-block-size: 100dvh;
    overflow: clip;
    background: ${color.background};
  }
  .frame {
    display: flex;
    block-size: 100%;
    isolation: isolate;
    /* A page's * rule wins over :host. */
    color: ${color.text};
    font: 400 ${font.size} / 1.6 ${font.family};
    letter-spacing: normal;
  }
  .frame,
  #pane {
    outline: 0;
  }
  .main,
  .column {
    position: relative;
    display: flex;
    flex-direction: column;
    min-inline-size: 0;
  }
  .main {
    flex: 1;
    container: main / inline-size;
  }
  .column {
    flex: none;
  }
  [part='sidebar'] {
    border-inline-end: 1px solid ${color.border};
    background: ${token('console-sidebar-background', color.surface)};
  }
  [part='detail'] {
    border-inline-start: 1px solid ${color.border};
  }
  [part='detail'] > .bar {
    border-block-end: 1px solid ${color.border};
  }
  .column > :not(.bar, .resizer) {
    flex: 1;
    block-size: auto;
    min-block-size: 0;
  }
  .own {
    padding: ${space(3)} ${gutter};
    overflow: auto;
    outline-offset: -2px;
  }
  .resizer {
    position: absolute;
    z-index: 2;
    inset-block: 0;
    inline-size: 9px;
    outline: 0;
    cursor: col-resize;
    touch-action: none;
  }
  [part='sidebar'] > .resizer {
    inset-inline-end: -7px;
  }
  [part='detail'] > .resizer {
    inset-inline-start: -3px;
  }
  /* Between the headers there is room for a full-sized target. */
  .resizer::before {
    content: '';
    position: absolute;
    inset-block-start: 0;
    inset-inline-start: -10px;
    inline-size: 24px;
    block-size: ${space(12)};
  }
  /* Once picked up, it takes the next click wherever that lands. */
  .resizer.held::before {
    inset-inline-start: -100vw;
    inline-size: 200vw;
    block-size: 100%;
  }
  .resizer::after {
    content: '';
    position: absolute;
    inset-block: 0;
    inset-inline-start: 1px;
    border-inline-start: 3px solid ${color.accentText};
    opacity: 0;
    transition: opacity 0.15s 0.1s;
  }
  .resizer:is(.held, :hover, :active, :focus-visible)::after {
    opacity: 1;
  }
  .resizer:active::after {
    transition: none;
  }
  .waiting {
    display: flex;
    align-items: center;
    gap: ${space(2.5)};
    padding: ${space(1.5)} ${gutter};
    padding-inline-start: calc(${gutter} + ${space(3)});
    border-block-end: 1px solid ${tint(color.warningFill, 35)};
    background: ${tint(color.warningFill, 11)};
    font-size: ${font.small};
    animation: fade-in 0.15s;
  }
  .waiting span {
    flex: 1;
  }
  .waiting .button {
    min-block-size: max(24px, ${space(7)});
  }
  .panels {
    position: relative;
    flex: 1;
    min-block-size: 0;
  }
  [part='panel'] {
    position: absolute;
    inset: 0;
  }
  /* It keeps its layout, and so its scroll position, and can be scrolled to a place before it is on show. */
  [part='panel'][inert] {
    visibility: hidden;
    opacity: 0;
  }
  [part='panel'] > :not(agent-minimap) {
    block-size: 100%;
    max-block-size: none;
  }
  agent-minimap {
    position: absolute;
    inset-block: ${space(12)} 30%;
    inset-inline-end: ${space(3)};
    block-size: auto;
  }
  agent-task-toast {
    position: absolute;
    inset-block: ${space(3)} auto;
  }
  /* Clear of the pane's toolbar, as above it is clear of the composer. */
  #pane ~ agent-task-toast {
    inset-block: auto ${space(1)};
  }
  .split {
    display: grid;
    grid-template: fit-content(40%) minmax(0, 1fr) / minmax(0, 1fr);
    gap: 1px;
    background: ${color.border};
  }
  .split > * {
    block-size: auto;
    background: ${color.background};
  }
  /* Right under its tab, it would say the same again. */
  @container main (width < 860px) {
    agent-files::part(header) {
      display: none;
    }
  }
  @container main (width >= 860px) {
    .split {
      grid-template: minmax(0, 1fr) / 340px minmax(0, 1fr);
    }
  }
  /* No margin is left for the minimap to stand in, so it is given one. */
  @container main (560px <= width < 860px) {
    agent-chat {
      padding-inline: ${space(5)};
    }
    agent-minimap {
      inset-inline-end: 0;
    }
  }
  @container main (width < 560px) {
    agent-minimap {
      display: none;
    }
  }
  @media print {
    :host {
      block-size: auto !important;
      max-block-size: none;
      overflow: visible;
    }
    .column,
    .waiting,
    [part='panel'][inert] {
      display: none;
    }
    [part='panel'] {
      position: static;
    }
    [part='panel'] > :not(agent-minimap) {
      block-size: auto;
    }
    .split {
      display: block;
    }
  }
`;
