import { CJK } from './text.js';
import { textOf, type VElement } from './vnode.js';

/** In characters, with the cell's padding. */
const NARROWEST_COLUMN = 8;
const WIDEST_COLUMN = 40;
const WIDEST_MINIMUM = 18;
const PADDING = 5;

const wideCharacters = new RegExp(`[${CJK}]`, 'g');
const lengthsByRow = new WeakMap<VElement, number[]>();

function cellLengths(row: VElement): number[] {
  let lengths = lengthsByRow.get(row);
  lengths ??= row.children.map((cell) => textOf([cell]).replace(wideCharacters, 'xx').length + PADDING);
  lengthsByRow.set(row, lengths);
  return lengths;
}

/** Shares of the width by the longest text of each column, and the width below which the table scrolls. */
export function columnWidths(rows: VElement[]): string {
  const lengths = rows.map(cellLengths);
  const widths = lengths[0]!.map((_, column) =>
    Math.min(WIDEST_COLUMN, Math.max(NARROWEST_COLUMN, ...lengths.map((row) => row[column] ?? 0))),
  );
  const minimums = widths.map((width) => Math.min(width, WIDEST_MINIMUM));
  const tracks = widths.map((width, column) => `minmax(${minimums[column]}ch,${width}fr)`);
  return `--columns:${tracks.join(' ')};min-inline-size:${minimums.reduce((sum, width) => sum + width)}ch`;
}
