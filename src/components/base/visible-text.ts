import { css, html } from 'lit';
import { color, tint } from '../../theme/tokens.js';

/** Characters that draw nothing, pass for a space or reorder their neighbours. Tabs and line feeds are plain enough. */
const UNSEEN = /([^\P{C}\t\n]|[^\P{Z} ]|\p{Default_Ignorable_Code_Point}|\u2800)/u;

export const visibleTextStyles = css`
  .unseen {
    padding-inline: 0.25em;
    border-radius: 0.25em;
    outline: 1px solid ${tint(color.danger, 45)};
    outline-offset: -1px;
    color: ${color.danger};
    white-space: nowrap;
  }
`;

/** Text exactly as it will be used, with each control or invisible character shown by its code. */
export const visibleText = (text: string): unknown[] =>
  String(text)
    .split(UNSEEN)
    .map((piece, index) =>
      index % 2
        ? html`<span class="unseen">U+${piece.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}</span>`
        : piece,
    );
