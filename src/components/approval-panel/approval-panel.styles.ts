import { css } from 'lit';
import { color, font, radius, space, tint } from '../../theme/tokens.js';

export const styles = css`
  :host {
    display: flex;
    flex-direction: column;
    /* The box draws the ring, with its rounded corners. */
    outline: none !important;
  }
  [part='box'] {
    display: flex;
    flex-direction: column;
    min-block-size: 0;
    overflow: hidden;
    border: 1px solid ${tint(color.warningFill, 65)};
    border-radius: ${radius.large};
    background: ${color.background};
    box-shadow: 0 1px 3px ${tint(color.shadow, 60)};
  }
  :host(:focus-visible) [part='box'] {
    border-color: ${color.warning};
    outline: 3px solid ${tint(color.warningFill, 25)};
  }
  [part='header'] {
    display: flex;
    flex: none;
    align-items: center;
    gap: ${space(2)};
    min-block-size: ${space(8)};
    padding-inline: ${space(3.5)} ${space(1.5)};
    background: ${tint(color.warningFill, 14)};
    color: ${color.warning};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
  }
  i {
    flex: none;
    inline-size: 8px;
    block-size: 8px;
    border-radius: 50%;
    background: ${color.warningFill};
    animation: pulse 1.4s infinite;
  }
  b {
    flex: none;
    font-weight: 600;
  }
  .pager {
    display: flex;
    flex: none;
    align-items: center;
    margin-inline-start: auto;
  }
  .pager button {
    color: inherit;
  }
  .pager .icon:dir(rtl) {
    scale: -1 1;
  }
  [part='body'] {
    max-block-size: 280px;
    padding: ${space(2.5)} ${space(3.5)} 0;
    overflow: auto;
    outline-offset: -2px;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }
  p {
    margin: 0 0 ${space(2)};
  }
  #title {
    font-weight: 500;
  }
  pre,
  code {
    border-radius: ${radius.small};
    background: ${color.surface};
    color: ${color.text};
    font-family: ${font.mono};
    white-space: pre-wrap;
  }
  pre {
    margin: 0 0 ${space(2)};
    padding: ${space(2)} ${space(2.5)};
    font-size: ${font.small};
  }
  code {
    padding: 0.1em 0.4em;
  }
  .fact {
    margin-block-end: ${space(1)};
    color: ${color.muted};
    font-size: ${font.tiny};
  }
  [part='actions'],
  .buttons {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    align-items: center;
    gap: ${space(2)};
    max-inline-size: 100%;
  }
  [part='actions'] {
    padding: ${space(1.5)} ${space(3.5)} ${space(3)};
  }
  .field {
    flex: 1 1 220px;
  }
  .buttons {
    margin-inline-start: auto;
  }
  .stop {
    min-block-size: ${space(8)};
    padding-inline: ${space(2)};
  }
  @media (forced-colors: active) {
    i {
      background: CanvasText;
    }
    pre {
      border: 1px solid;
    }
  }
  @media print {
    [part='body'] {
      max-block-size: none;
    }
    [part='actions'] {
      display: none;
    }
  }
`;
