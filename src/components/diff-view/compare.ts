import { structuredPatch, type StructuredPatch } from 'diff';

export interface TextChange {
  readonly before: string;
  readonly after: string;
}

/** After this long, the texts count as having nothing in common. */
const TIMEOUT_MS = 3000;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

function replaceAll({ before, after }: TextChange): string {
  const signed = (text: string, sign: string): string[] =>
    text
      ? text
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => sign + line)
      : [];
  const [removed, added] = [signed(before, '-'), signed(after, '+')];
  return [`@@ -1,${removed.length} +1,${added.length} @@`, ...removed, ...added, ''].join('\n');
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
  if (!patch) return replaceAll(change);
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
