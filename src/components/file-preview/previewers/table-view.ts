import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { ChevronLeft, ChevronRight, type IconNode } from 'lucide';
import { fileStrings } from '../../../i18n/en/file.js';
import { base } from '../../../theme/base.styles.js';
import { AgentElement } from '../../base/agent-element.js';
import { FixedRows } from '../../base/fixed-rows.js';
import { warning } from '../../pane/warning.js';
import { paneStyles } from '../../pane/pane.styles.js';
import { iconButton } from '../../base/icon-button.js';
import type { Table } from './parse-table.js';
import { styles } from './table-view.styles.js';

/** Wider tables are shown this many columns at a time. */
const COLUMNS = 20;
const SAMPLE_ROWS = 100;
const WIDEST_CH = 40;
/** The most of a cell that is laid out. Its tooltip has all of it. */
const CELL_LENGTH = 200;

/** Chinese, Japanese and Korean characters are twice as wide. */
const widthOf = (text: string): number => text.slice(0, WIDEST_CH).replace(/[\u2e80-\uffef]/g, '..').length;

const isFigure = (text: string): boolean => /^[-+−(]?\p{Sc}?[\d.,'\s]*[\p{Sc}%)]?$/u.test(text.slice(0, CELL_LENGTH));

/**
 * A table of any length. Only the rows in view are in the DOM.
 * @internal
 */
export class AgentTableView extends AgentElement {
  static override styles = [base, paneStyles, styles];

  @property({ attribute: false }) table!: Table;
  @property() name = '';

  @state() private first = 0;

  readonly #rows: FixedRows = new FixedRows(this, '.cells', 29);
  #columns: { index: number; width: number; figures: boolean }[] = [];

  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('table') && !changed.has('first')) return;
    const { header, rows, columns } = this.table;
    if (this.first >= columns) this.first = 0;
    const stride = Math.ceil(rows.length / SAMPLE_ROWS);
    const sample = rows.filter((_, index) => index % stride === 0 || index === rows.length - 1);
    this.#columns = Array.from({ length: Math.min(COLUMNS, columns - this.first) }, (_, offset) => {
      const index = this.first + offset;
      const cells = sample.map((row) => row[index] ?? '');
      const width = Math.min(WIDEST_CH, Math.max(3, widthOf(header[index] ?? ''), ...cells.map(widthOf)));
      return { index, width, figures: cells.some(Boolean) && cells.every(isFigure) };
    });
  }

  #cells(row: readonly string[], role: 'cell' | 'columnheader') {
    return this.#columns.map(({ index, figures }) => {
      const text = row[index] ?? '';
      // prettier-ignore
      return html`<div role=${role} class="truncate ${figures ? 'figure' : ''}" aria-colindex=${index + 2} title=${text || nothing}>${text.slice(0, CELL_LENGTH)}</div>`;
    });
  }

  #row(row: readonly string[], index: number) {
    return guard(
      [row, this.#columns],
      () =>
        html`<div class="line cells" role="row" aria-rowindex=${index + 2}>
          <div role="rowheader" class="number">${index + 1}</div>
          ${this.#cells(row, 'cell')}
        </div>`,
    );
  }

  #pager() {
    const { columns } = this.table;
    const strings = this.localize(fileStrings);
    const button = (name: string, shape: IconNode, first: number) => {
      const exists = first >= 0 && first < columns;
      return iconButton(name, shape, () => (this.first = first), { disabled: !exists });
    };
    return html`<span role="status">${strings.tableColumns(this.first + 1, this.first + this.#columns.length)}</span>
      ${button(strings.tablePrevious, ChevronLeft, this.first - COLUMNS)}
      ${button(strings.tableNext, ChevronRight, this.first + COLUMNS)}`;
  }

  protected override render() {
    const { caption, header, rows, columns, badRow } = this.table;
    const strings = this.localize(fileStrings);
    const widths = [String(rows.length).length, ...this.#columns.map(({ width }) => width + 1)];
    // Not `ch`, which is wider in the bold header.
    const tracks = widths.map((width) => `calc(${width * 0.64}em + 20px)`).join(' ');
    return html`${badRow === undefined ? nothing : warning(strings.tableBadQuote(badRow))}
      ${caption.length ? html`<p class="note caption plain" dir="auto" .textContent=${caption.join('\n')}></p>` : nothing}
      <div
        class="scroller"
        role="table"
        tabindex="0"
        aria-label=${this.name}
        aria-rowcount=${rows.length + 1}
        aria-colcount=${columns + 1}
        .style=${`--columns:${tracks}`}
        ${this.#rows.scroller}
      >
        <div class="line head" role="row" aria-rowindex="1">
          <div role="columnheader"><span class="visually-hidden">${strings.tableRow}</span></div>
          ${this.#cells(header, 'columnheader')}
        </div>
        ${this.#rows.draw(
          rows,
          (_, index) => index,
          (row, index) => this.#row(row, index),
        )}
      </div>
      <footer>
        <span>${strings.tableSize(rows.length, columns)}</span>${columns > COLUMNS ? this.#pager() : nothing}
      </footer>`;
  }
}
