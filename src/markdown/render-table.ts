import type { Tokens } from 'marked';
import type { RenderContext } from './render-context.js';
import { renderInline } from './render-inline.js';
import { onDemand } from './resources.js';
import { chunk, h, type VElement, type VNode } from './vnode.js';

/**
 * The browser sizes a table's columns by all of its cells, on every change. Past this many rows the columns get fixed
 * widths, so that each group of rows is laid out once.
 */
const AUTO_LAYOUT_ROWS = 32;
const GROUP_ROWS = 8;
const MAX_PADDING = 8;

const columns = onDemand(() => import('./table-columns.js'));

function renderRow(cells: Tokens.TableCell[], context: RenderContext, growing: boolean): VElement {
  const last = cells.findLastIndex(({ text }) => text);
  const drawCell = ({ text, header, align }: Tokens.TableCell, index: number): VNode =>
    h(header ? 'th' : 'td', renderInline(text, context, growing && index === last), align ? { align } : undefined);
  // A few bytes of source could otherwise ask for a great many empty cells.
  const drawn = cells.length - last > MAX_PADDING ? cells.slice(0, last + 2) : cells;
  return h('tr', drawn.map(drawCell));
}

export function renderTable({ header, rows }: Tokens.Table, context: RenderContext, growing: boolean): VNode {
  const finishedRow = (cells: Tokens.TableCell[]): VElement =>
    context.forToken(cells, () => [renderRow(cells, context, false)])[0] as VElement;
  const growingRow = growing && rows.at(-1);
  const drawGroup = (group: Tokens.TableCell[][]): VElement => {
    const drawRow = (cells: Tokens.TableCell[]): VElement =>
      cells === growingRow ? renderRow(cells, context, true) : finishedRow(cells);
    const draw = (): VElement[] => [h('tbody', group.map(drawRow))];
    const last = group.at(-1)!;
    // A cell of its last row stands for a finished group.
    return (last === growingRow ? draw() : context.forToken(last[0]!, draw))[0] as VElement;
  };
  const groups = [rows.slice(0, AUTO_LAYOUT_ROWS), ...chunk(rows.slice(AUTO_LAYOUT_ROWS), GROUP_ROWS)];
  const head = finishedRow(header);
  const bodies = rows.length ? groups.map(drawGroup) : [];
  if (groups.length > 1) context.mayChange();
  const style = groups.length > 1 ? columns()?.columnWidths(head, bodies[0]!) : undefined;
  const table = h('table', [h('thead', [head]), ...bodies], { 'data-long': style && '', style });
  return h('div', [table], { class: 'table', part: 'table', dir: 'auto', tabindex: '0' });
}
