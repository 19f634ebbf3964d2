import { formatPatch, parsePatch, structuredPatch } from 'diff';
import type { RunHandle } from '../../model/adapter.js';
import type { FileChange } from '../../model/workspace.js';
import { path } from '../shared/http.js';
import { object, objects } from '../shared/read.js';
import { toFileChange } from './file-change.js';
import type { Transport } from './transport.js';

/** Past this many changed lines, comparing would hold up the page. */
const MAX_EDIT_LENGTH = 1000;

/** The file before (`-`) or after (`+`) a turn. The server's patches have the whole file as context. */
function contentOf({ diff }: FileChange, side: '-' | '+'): string {
  const lines = parsePatch(diff)[0]?.hunks[0]?.lines ?? [];
  return lines
    .map((line, index) => {
      if (!line.startsWith(' ') && !line.startsWith(side)) return '';
      return line.slice(1) + (lines[index + 1]?.startsWith('\\') ? '' : '\n');
    })
    .join('');
}

/** What several turns did to one file, as one change: none if they cancel out. */
function combine(turns: readonly FileChange[]): FileChange[] {
  const [first, last] = [turns[0]!, turns.at(-1)!];
  const { path } = first;
  if (first === last) return [first];
  if (first.status === 'added' && last.status === 'deleted') return [];
  const status = first.status === 'added' ? 'added' : last.status === 'deleted' ? 'deleted' : 'modified';
  const [before, after] = [contentOf(first, '-'), contentOf(last, '+')];
  // A binary file has no text to compare.
  const net =
    first.diff && last.diff && structuredPatch(path, path, before, after, '', '', { maxEditLength: MAX_EDIT_LENGTH });
  if (!net) {
    const sum = (field: 'additions' | 'deletions'): number => turns.reduce((sum, turn) => sum + (turn[field] ?? 0), 0);
    const diff = turns.map((turn) => turn.diff).join('');
    return [{ path, status, diff, additions: sum('additions'), deletions: sum('deletions') }];
  }
  const lines = net.hunks.flatMap((hunk) => hunk.lines);
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
  if (!lines.length && status === 'modified') return [];
  return [{ path, status, diff: formatPatch(net), additions: count('+'), deletions: count('-') }];
}

/** The session's own diff stays empty after ordinary edits. Each prompt holds that of its turn. */
export async function loadChanges(server: Transport, { session, dispatch }: RunHandle): Promise<void> {
  if (session.isNew) return;
  const [info, messages] = await Promise.all([
    server.call(path`/session/${session.id}`),
    server.call(path`/session/${session.id}/message`),
  ]);
  const undoneFrom = object(object(info).revert).messageID;
  const files = new Map<string, FileChange[]>();
  for (const message of objects(messages)) {
    const { id, summary } = object(message.info);
    if (id === undoneFrom) break;
    for (const change of objects(object(summary).diffs).map(toFileChange)) {
      if (!files.has(change.path)) files.set(change.path, []);
      files.get(change.path)!.push(change);
    }
  }
  dispatch({ type: 'session.update', changes: [...files.values()].flatMap(combine) });
}
