import { isObject, type Json } from '../../../model/json.js';
import { argument, outputText } from '../read-call.js';

/** Past this, a result is shown as a log. */
const MAX_LENGTH = 500_000;

export type Found =
  | { readonly type: 'file'; readonly path: string; count: number }
  | { readonly type: 'match'; readonly path: string; readonly line: number; readonly text: string }
  | { readonly type: 'note'; readonly text: string };

/** A list of paths or of matches, written the way that grep prints them. */
function listToText(output: Json | undefined): string | undefined {
  const values = isObject(output) ? Object.values(output) : [output];
  const list = values.find(Array.isArray) as Json[] | undefined;
  const lines = list?.map((item) => {
    if (!isObject(item)) return item;
    const path = argument(item, 'path');
    const line = item.line ?? item.lineNumber ?? item.line_number;
    return path && typeof line === 'number' ? `${path}:${line}:${argument(item, 'content') ?? ''}` : path;
  });
  return lines?.every((line) => typeof line === 'string') ? lines.join('\n') : undefined;
}

/** Tells a path from a remark such as "No files found" or "(Results are truncated)". */
const isPath = (text: string): boolean => /^(\.{0,2}\/|[a-z]:\\)|^[^\s(]+$|^[^\s(]+\/.*\.\w+$/i.test(text);

/** Reads bare paths, `path:line:text`, and `path:` followed by `Line 3: text`. Other lines are kept as notes. */
export function parseMatches(output: Json | undefined): Found[] | undefined {
  const text = outputText(output) ?? listToText(output);
  if (!text || text.length > MAX_LENGTH) return undefined;
  const found: Found[] = [];
  let file: Extract<Found, { type: 'file' }> | undefined;
  const enter = (path: string) => {
    if (file?.path !== path) found.push((file = { type: 'file', path, count: 0 }));
    return file;
  };
  for (const row of text.split(/\r?\n/)) {
    const [, named, line, match = ''] = /^(?:\s+Line |(.{1,500}?):)(\d+):(.*)/.exec(row) ?? [];
    const path = named ?? file?.path;
    if (line && path) {
      enter(path).count++;
      found.push({ type: 'match', path, line: Number(line), text: match.trim() });
    } else if (row.length < 1000 && isPath(row)) enter(row.replace(/:$/, ''));
    else if (row.trim()) found.push({ type: 'note', text: row });
  }
  return file && found;
}
