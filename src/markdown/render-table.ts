import type { Tokens } from 'marked';
import type { RenderContext } from './render-context.js';
import { renderInline } from './render-inline.js';
import { CJK } from './text.js';
import { chunk, h, textOf, type VElement, type VNode } from './vnode.js';

/**
 * The browser sizes a table's columns by all of its cells, on every change. Past this many rows the columns get fixed
 * widths, so that each group of rows is laid out once.
 */
const AUTO_LAYOUT_ROWS = 32;
const GROUP_ROWS = 8;
/** In characters, with the cell's padding. */
const NARROWEST_COLUMN = 8;
const WIDEST_COLUMN = 40;
const WIDEST_MINIMUM = 18;
const PADDING = 5;

const wideCharacters = new RegExp(`[${CJK}]`, 'g');
const lengthsByRow = new WeakMap<VElement, number[]>();

function renderRow(cells: Tokens.TableCell[], context: RenderContext, growing: boolean): VElement {
  const last = growing ? cells.findLastIndex(({ text }) => text) : -1;
  const drawCell = ({ text, header, align }: Tokens.TableCell, index: number): VNode =>
    h(header ? 'th' : 'td', renderInline(text, context, index === last), align ? { align } : undefined);
  return h('tr', cells.map(drawCell));
}

function cellLengths(row: VElement): number[] {
  let lengths = lengthsByRow.get(row);
  lengths ??= row.children.map((cell) => textOf([cell]).replace(wideCharacters, 'xx').length + PADDING);
  lengthsByRow.set(row, lengths);
  return lengths;
}

/** Shares of the width by the longest text of each column, and the width below which the table scrolls. */
function columnWidths(rows: VElement[]): string {
  const lengths = rows.map(cellLengths);
  const widths = lengths[0]!.map((_, column) =>
    Math.min(WIDEST_COLUMN, Math.max(NARROWEST_COLUMN, ...lengths.map((row) => row[column]!))),
  );
  const minimums = widths.map((width) => Math.min(width, WIDEST_MINIMUM));
  const tracks = widths.map((width, column) => `minmax(${minimums[column]}ch,${width}fr)`);
  return `--columns:${tracks.join(' ')};min-inline-size:${minimums.reduce((sum, width) => sum + width)}ch`;
}

export function renderTable({ header, rows }: Tokens.Table, context: RenderContext, growing: boolean): VNode {
  const finishedRow = (cells: Tokens.TableCell[]): VElement =>
    context.forToken(cells, () => [renderRow(cells, context, false)])[0] as VElement;
  const head = finishedRow(header);
  const body = rows.map((cells, index) =>
    growing && index === rows.length - 1 ? renderRow(cells, context, true) : finishedRow(cells),
  );
  const first = body.slice(0, AUTO_LAYOUT_ROWS);
  const groups = [first, ...chunk(body.slice(AUTO_LAYOUT_ROWS), GROUP_ROWS)].filter((group) => group.length);
  const style = groups.length > 1 ? columnWidths([head, ...first]) : undefined;
  const sections = [h('thead', [head]), ...groups.map((group) => h('tbody', group))];
  const table = h('table', sections, { 'data-long': style && '', style });
  return h('div', [table], { class: 'table', part: 'table', dir: 'auto', tabindex: '0' });
}
