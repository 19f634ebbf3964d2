import { structuredPatch, type StructuredPatch } from 'diff';
import { countLines } from '../log-view/count-lines.js';

export interface TextChange {
  readonly before: string;
  readonly after: string;
}

/** After this long, the texts count as having nothing in common. */
const TIMEOUT_MS = 1500;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

export function replaceAll({ before, after }: TextChange): string {
  const signed = (text: string, sign: string): string =>
    text && `${sign}${text.replace(/\n$/, '').replaceAll('\n', `\n${sign}`)}\n`;
  return `@@ -1,${countLines(before)} +1,${countLines(after)} @@\n${signed(before, '-')}${signed(after, '+')}`;
}

async function toHunks(change: TextChange): Promise<string> {
  // Old and new text are mostly excerpts, whose last line is not the end of a file.
  const isExcerpt = !change.before.endsWith('\n') && !change.after.endsWith('\n');
  const [before = '', after = ''] = [change.before, change.after].map((text) =>
    text && isExcerpt ? `${text}\n` : text,
  );
  const patch = await new Promise<StructuredPatch | undefined>((callback) =>
    structuredPatch('', '', before, after, undefined, undefined, { context: 3, timeout: TIMEOUT_MS, callback }),
  );
  if (!patch) return nextTask().then(() => replaceAll(change));
  return patch.hunks
    .map(
      ({ oldStart, oldLines, newStart, newLines, lines }) =>
        `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@\n${lines.join('\n')}\n`,
    )
    .join('');
}

/** The hunks that turn each old text into its new one. The work is spread over many tasks. */
export async function compare(changes: readonly TextChange[]): Promise<string> {
  let patch = '';
  await nextTask();
  for (const change of changes) patch += await toHunks(change);
  await nextTask();
  return patch;
}
