import { earliest, latest, type Span } from '../../model/selectors/spans.js';

/** The clocks of a backend and of the browser may differ by this much, and still share an axis. */
const SKEW_MS = 5000;

/** A span with its place in the tree. */
export interface Row {
  readonly span: Span;
  readonly parent?: Row;
  readonly siblings: readonly Span[];
  /** Its place among its siblings, and among all spans. */
  readonly position: number;
  readonly order: number;
  readonly depth: number;
}

export interface Outline {
  readonly rows: readonly Row[];
  /** The times that the axis covers. Absent if no span can be placed on one. */
  readonly range?: { readonly from: number; readonly to: number };
  readonly isLive: boolean;
}

export function outlineOf(turns: readonly Span[]): Outline {
  const rows: Row[] = [];
  const visit = (siblings: readonly Span[], parent?: Row): void =>
    siblings.forEach((span, position) => {
      const row = { span, parent, siblings, position, order: rows.length, depth: parent ? parent.depth + 1 : 0 };
      rows.push(row);
      visit(span.children, row);
    });
  visit(turns);
  // A span that starts before its run did was timed on another clock: its length holds, but not its place.
  const floor = (turns[0]?.start ?? -Infinity) - SKEW_MS;
  const placed = rows.map(({ span }) => span).filter(({ start }) => start !== undefined && start >= floor);
  const from = earliest(placed.map(({ start }) => start));
  const to = latest(placed.map(({ start, end }) => end ?? start));
  const isLive = placed.some(({ status }) => status === 'running');
  return {
    rows,
    isLive,
    range: from !== undefined && to !== undefined && (to > from || isLive) ? { from, to } : undefined,
  };
}

/** The rows that are not inside a folded span. */
export function unfolded(rows: readonly Row[], folded: readonly string[]): Row[] {
  const keys = new Set(folded);
  let limit = Infinity;
  return rows.filter(({ span, depth }) => {
    if (depth > limit) return false;
    limit = keys.has(span.key) ? depth : Infinity;
    return true;
  });
}
