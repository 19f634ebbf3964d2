export interface DiffRow {
  /** `header` is what precedes a file's hunks, and `note` anything else that is no line of the file. */
  readonly type: 'added' | 'removed' | 'same' | 'hunk' | 'header' | 'note';
  /** The whole line of the patch, with its sign. */
  readonly text: string;
  readonly before?: number;
  readonly after?: number;
  /** The line that this one replaces, or is replaced by. */
  partner?: DiffRow;
}

export interface ParsedPatch {
  readonly rows: readonly DiffRow[];
  readonly added: number;
  readonly removed: number;
  readonly files: number;
  readonly lastLine: number;
}

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const HEADER = /^(diff |index |Index: |={3,}\s*$|--- |\+\+\+ )/;

/**
 * One row for each line of a patch. Unlike a parser made for applying patches, it drops and refuses nothing, since
 * agents write patches with wrong counts or no numbers at all, and the reader must still see all of them.
 */
export function parsePatch(patch: string): ParsedPatch {
  const lines = patch.split('\n');
  if (!lines.at(-1)) lines.pop();
  const rows: DiffRow[] = [];
  let [added, removed, files, lastLine] = [0, 0, 0, 0];
  let before: number | undefined;
  let after: number | undefined;
  /** Lines that the hunk has yet to bring. Until then, `--- ` starts a removed line and not a file. */
  let owed = 0;
  let unpaired = 0;
  for (let index = 0; index < lines.length; index++) {
    const text = lines[index]!;
    const sign = text[0];
    const startsFile =
      sign === '-' ? lines[index + 1]?.startsWith('+++ ') : sign !== '+' || rows.at(-1)?.type === 'header';
    if (owed <= 0 && startsFile && HEADER.test(text)) {
      if (sign === '+') files++;
      rows.push({ type: 'header', text });
    } else if (sign === '-') {
      if (rows.at(-1)?.type !== 'removed') unpaired = index;
      rows.push({ type: 'removed', text, before: before && before++ });
      removed++;
      owed--;
    } else if (sign === '+') {
      const row: DiffRow = { type: 'added', text, after: after && after++ };
      const partner = rows[unpaired];
      if (partner?.type === 'removed' && !partner.partner) {
        [row.partner, partner.partner] = [partner, row];
        unpaired++;
      }
      rows.push(row);
      added++;
      owed--;
    } else if (sign === ' ' || (!text && owed > 0)) {
      rows.push({ type: 'same', text, before: before && before++, after: after && after++ });
      unpaired = -1;
      owed -= 2;
    } else if (text.startsWith('@@')) {
      const [isNumbered, from, fromCount = 1, to, toCount = 1] = HUNK.exec(text) ?? [];
      [before, after] = [Number(from) || undefined, Number(to) || undefined];
      owed = isNumbered ? Number(fromCount) + Number(toCount) : 0;
      unpaired = -1;
      rows.push({ type: 'hunk', text });
    } else rows.push({ type: 'note', text });
    lastLine = Math.max(lastLine, before ?? 0, after ?? 0);
  }
  return { rows, added, removed, files, lastLine };
}
