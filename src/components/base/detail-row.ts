import { css, html, nothing } from 'lit';
import { indent } from '../../theme/card.styles.js';
import { rowStyles } from '../../theme/row.styles.js';
import { color, font, radius, space } from '../../theme/tokens.js';
import { disclosure } from './disclosure.js';
import type { PartElement } from './part-element.js';

export const detailRowStyles = [
  rowStyles,
  css`
    .label {
      flex: none;
      max-inline-size: 75%;
    }
    .summary {
      flex: 1;
    }
    .failed {
      color: ${color.danger};
    }
    [part='body'] {
      max-block-size: 240px;
      margin: ${space(0.5)} ${space(2)} ${space(1.5)};
      margin-inline-start: ${indent};
      padding: ${space(2)} ${space(2.5)};
      overflow: auto;
      border-radius: ${radius.small};
      background: ${color.surface};
      font-size: ${font.small};
    }
  `,
];

/** A quiet row that opens to plain text, if there is any. */
export function detailRow(host: PartElement, header: unknown, detail: string | undefined) {
  if (!detail) return html`<div class="row" part="header">${header}</div>`;
  const open = host.readerChoice ?? false;
  return html`${disclosure(open, (choice) => (host.readerChoice = choice), header)}
  ${open ? html`<div part="body" class="plain" dir="auto" tabindex="0" .textContent=${detail}></div>` : nothing}`;
}
