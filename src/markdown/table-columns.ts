import { CJK } from './text.js';
import { textOf, type VElement, type VNode } from './vnode.js';

/** In characters, with the cell's padding. */
const NARROWEST_COLUMN = 8;
const WIDEST_COLUMN = 40;
const WIDEST_MINIMUM = 18;
const PADDING = 5;

const wideCharacters = new RegExp(`[${CJK}]`, 'g');
const measured = new WeakMap<VElement, { head: VElement; style: string }>();

const cellLengths = (row: VNode): number[] =>
  (row as VElement).children.map((cell) => textOf([cell]).replace(wideCharacters, 'xx').length + PADDING);

/** Shares of the width by the longest text of each column, and the width below which the table scrolls. */
function measure(rows: VNode[]): string {
  const lengths = rows.map(cellLengths);
  const widths = lengths[0]!.map((_, column) =>
    Math.min(WIDEST_COLUMN, Math.max(NARROWEST_COLUMN, ...lengths.map((row) => row[column] ?? 0))),
  );
  const minimums = widths.map((width) => Math.min(width, WIDEST_MINIMUM));
  const tracks = widths.map((width, column) => `minmax(${minimums[column]}ch,${width}fr)`);
  return `--columns:${tracks.join(' ')};min-inline-size:${minimums.reduce((sum, width) => sum + width)}ch`;
}

/** The style of a long table, from its header row and its first group of rows. */
export function columnWidths(head: VElement, body: VElement): string {
  if (measured.get(body)?.head !== head) measured.set(body, { head, style: measure([head, ...body.children]) });
  return measured.get(body)!.style;
}
