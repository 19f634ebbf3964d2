import { css } from 'lit';
import { color, radius, space, tint, token } from '../../theme/tokens.js';

export const styles = css`
  [part='box'] {
    border: 1px solid ${color.borderControl};
    border-radius: ${token('composer-radius', radius.large)};
    background: ${token('composer-background', color.background)};
  }
  [part='box']:has(textarea:focus) {
    border-color: ${color.accent};
    outline: 3px solid ${tint(color.accent, 16)};
  }
  /* An unseen copy of the text gives the height, so typing never has to measure. */
  .grow {
    position: relative;
    max-block-size: 200px;
    overflow: hidden;
  }
  .grow::after {
    content: attr(data-text) ' ';
    display: block;
    visibility: hidden;
  }
  .grow::after,
  textarea {
    padding: ${space(2.5)} ${space(3.5)} ${space(1)};
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  textarea {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
    margin: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    resize: none;
    unicode-bidi: plaintext;
    scrollbar-width: thin;
  }
  textarea:focus-visible {
    outline: none;
  }
  textarea::placeholder {
    overflow: hidden;
    color: ${color.muted};
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part='actions'] {
    display: flex;
    align-items: center;
    gap: ${space(2)};
    padding: 0 ${space(2)} ${space(2)};
  }
  .gap {
    flex: 1;
  }
  .round {
    display: grid;
    flex: none;
    place-items: center;
    inline-size: ${space(8)};
    block-size: ${space(8)};
    border: 1px solid transparent;
    border-radius: 50%;
    background: ${color.accentFill};
    color: ${color.onAccent};
  }
  .round:hover {
    opacity: 0.88;
  }
  .round:disabled {
    background: ${color.hover};
    color: ${color.muted};
    opacity: 1;
  }
  .stop {
    background: ${color.text};
    color: ${color.background};
  }
  .stop .icon {
    fill: currentColor;
    scale: 0.72;
  }
`;
