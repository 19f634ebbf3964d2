import type { FileEdit } from '../../model/selectors/file-edits.js';
import { fileHistories, type FileHistory, type FileStep } from '../../model/selectors/file-steps.js';
import { textOfFile } from '../../model/selectors/file-text.js';
import type { FileChange } from '../../model/workspace.js';
import { compare, replaceAll } from '../diff-view/compare.js';

const wholeFile = (text: string): string => text && replaceAll({ before: '', after: text });

const compared = new WeakMap<FileEdit, Promise<string>>();

async function hunksOf(edit: FileEdit): Promise<string> {
  const { hunks, content, replacements } = edit;
  if (hunks?.trim()) return hunks;
  if (content !== undefined) return wholeFile(content);
  if (!compared.has(edit)) compared.set(edit, compare(replacements ?? []));
  return compared.get(edit)!;
}

async function changeOf(history: FileHistory): Promise<FileChange[]> {
  const { path } = history;
  const edits = history.entries.map(({ edit }) => edit);
  const [first, last] = [edits[0]!, edits.at(-1)!];
  if (first.created && last.deleted) return [];
  // A write with no diff does not tell whether there was a file before.
  const isBlind = first.content !== undefined && !first.hunks?.trim();
  const status = last.deleted ? 'deleted' : first.created ? 'added' : isBlind ? undefined : 'modified';
  const final = first.created || isBlind ? textOfFile(history) : undefined;
  const diff = final && !final.outdated ? wholeFile(final.text) : (await Promise.all(edits.map(hunksOf))).join('');
  return [{ path, status, diff }];
}

/** The changes that edit, write and patch calls made. A new file shows as it ended, and another as its edits in order. */
export const deriveChanges = async (steps: readonly FileStep[]): Promise<FileChange[]> =>
  (await Promise.all([...fileHistories(steps).values()].map(changeOf))).flat();
