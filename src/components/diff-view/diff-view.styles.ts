import { css } from 'lit';
import { diffColor } from '../../theme/diff.styles.js';
import { color, font, radius, space } from '../../theme/tokens.js';

export const styles = css`
  :host {
    background: ${color.surface};
    font-size: ${font.tiny};
  }
  :host([exact]) {
    margin-block-end: ${space(2)};
    border-radius: ${radius.small};
  }
  .summary {
    display: flex;
    align-items: center;
    gap: ${space(2)};
    min-block-size: 24px;
    padding-inline: ${space(2.5)};
    color: ${color.muted};
    font-variant-numeric: tabular-nums;
  }
  .summary > * {
    unicode-bidi: plaintext;
  }
  .plus {
    color: ${color.success};
  }
  .minus {
    color: ${color.danger};
  }
  button {
    min-block-size: 28px;
    color: ${color.accentText};
    outline-offset: -2px;
  }
  .diff {
    padding-block-end: ${space(1)};
    font: 1em / 1.5 ${font.mono};
  }
  /* As tall as a block of rows that do not wrap. */
  .undrawn {
    block-size: 60em;
  }
  .block {
    contain: content;
  }
  .line {
    display: flex;
    min-block-size: 1.5em;
  }
  .number,
  .sign {
    flex: none;
    color: ${color.muted};
    user-select: none;
  }
  .number:first-child {
    margin-inline-start: ${space(1)};
  }
  .number {
    inline-size: calc(var(--digits) * 1ch);
    text-align: end;
  }
  .sign {
    inline-size: 3ch;
    text-align: center;
  }
  .code {
    min-inline-size: 0;
    padding-inline-end: ${space(2)};
    overflow-wrap: anywhere;
    tab-size: 4;
    white-space: break-spaces;
  }
  .hunk,
  .note,
  .header {
    padding-inline-start: ${space(2.5)};
  }
  .hunk,
  i {
    color: ${color.muted};
  }
  .added {
    --word: ${diffColor.addedWord};
    background: ${diffColor.added};
  }
  .removed {
    --word: ${diffColor.removedWord};
    background: ${diffColor.removed};
  }
  mark {
    border-radius: 2px;
    background: var(--word);
    color: inherit;
  }
  .unseen {
    outline: 1px solid;
    outline-offset: -1px;
    background: ${color.background};
  }
`;
