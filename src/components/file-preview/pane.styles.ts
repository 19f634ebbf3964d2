import { css } from 'lit';
import { color, font, space, tint } from '../../theme/tokens.js';

/** What the panes of files, changes and previews share. */
export const paneStyles = css`
  :host {
    display: flex;
    flex-direction: column;
    block-size: 100%;
    min-block-size: 0;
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
    margin: ${space(2)} ${space(3)};
    align-self: start;
  }
  .note {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(2)};
    margin: 0;
    padding: ${space(1)} ${space(3)};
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
    min-block-size: 24px;
    margin-inline-start: auto;
  }
`;
