import { css } from 'lit';
import { color, font, space, tint } from '../../theme/tokens.js';
import { gutter, toolbarHeight } from './looks.js';

/** A pane's frame: its bar, its scrolling content, its notes, and what shows in place of content. */
export const paneStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    block-size: 100%;
    min-block-size: 0;
  }
  .toolbar {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(1)} ${space(2)};
    min-block-size: ${toolbarHeight};
    padding: ${space(1)} ${gutter};
    border-block-end: 1px solid ${color.border};
    font-size: ${font.small};
  }
  .toolbar b {
    font-weight: 500;
  }
  [part='heading'] {
    display: flex;
    align-items: center;
    gap: ${space(1.5)};
    margin: 0;
    color: ${color.muted};
    font-size: ${font.tiny};
    font-weight: 500;
  }
  .scroller {
    position: relative;
    flex: 1 1 auto;
    min-block-size: 0;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
  [part='empty'] {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: ${space(2)};
    padding: ${space(8)} ${space(4)};
    color: ${color.muted};
    font-size: ${font.small};
    text-align: center;
    text-wrap: balance;
  }
  [part='empty'] > .icon {
    font-size: 1.6em;
    stroke-width: 1.5;
  }
  [part='empty'] > span {
    max-inline-size: 26em;
  }
  .busy {
    animation: turn 1s linear infinite;
  }
  @keyframes turn {
    to {
      rotate: 360deg;
    }
  }
  [part='empty'] b {
    margin-block-end: ${space(-1.5)};
    color: ${color.text};
    font-weight: 500;
  }
  .button {
    color: ${color.text};
    text-decoration: none;
  }
  .more {
    margin: ${space(2)} ${gutter};
    align-self: start;
  }
  .note {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(2)};
    margin: 0;
    padding: ${space(1)} ${gutter};
    border-block-end: 1px solid ${color.border};
    background: ${color.surface};
    color: ${color.muted};
    font-size: ${font.tiny};
  }
  .note.warning {
    background: ${tint(color.warningFill, 12)};
    color: ${color.warning};
  }
  .note .button {
    flex: none;
    padding-inline: ${space(2)};
    min-block-size: 24px;
    margin-inline-start: auto;
  }
  @media print {
    .toolbar .icon-button,
    .button {
      display: none;
    }
  }
`;
