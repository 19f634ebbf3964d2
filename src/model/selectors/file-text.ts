import { applyPatch } from 'diff';
import { argument, type Replacement } from './arguments.js';
import type { SessionArtifact } from './artifacts.js';
import { finalInput, mayBeSameFile, normalPath, type FileEdit } from './file-edits.js';
import type { FileHistory, FileStep } from './file-steps.js';
import { toolKind } from './tools.js';

/** A file as its calls leave it. */
export interface FileText {
  readonly text: string;
  /** A later edit could not be applied, so this is an earlier version. */
  readonly outdated: boolean;
}

function replaceEach(original: string, replacements: readonly Replacement[] = []): string | undefined {
  let text = original;
  for (const { before, after, everywhere } of replacements) {
    const pieces = before ? text.split(before) : [];
    if (pieces.length < 2 || (pieces.length > 2 && !everywhere)) return undefined;
    text = pieces.join(after);
  }
  return replacements.length ? text : undefined;
}

function applyHunks(text: string, hunks: string): string | undefined {
  if (/^@@ -\d/.test(hunks)) {
    try {
      const patched = applyPatch(text, hunks);
      return patched === false ? undefined : patched;
    } catch {
      return undefined;
    }
  }
  // Hunks without numbers are found by their lines alone.
  const side = (hunk: string, other: RegExp): string => `\n${hunk.replace(other, '').replace(/^[ +-]/gm, '')}`;
  const replacements = hunks
    .split(/^@@.*\n/m)
    .filter((hunk) => hunk.trim())
    .map((hunk) => ({ before: side(hunk, /^\+.*\n/gm), after: side(hunk, /^-.*\n/gm) }));
  return replaceEach(`\n${text}`, replacements)?.slice(1);
}

function apply(text: string, { replacements, hunks, movedFrom }: FileEdit): string | undefined {
  if (hunks?.trim()) return replaceEach(text, replacements) ?? applyHunks(text, hunks);
  return movedFrom ? text : replaceEach(text, replacements);
}

function after(before: FileText | undefined, edit: FileEdit): FileText | undefined {
  if (edit.content !== undefined) return { text: edit.content, outdated: false };
  if (!before || edit.deleted) return undefined;
  const text = before.outdated ? undefined : apply(before.text, edit);
  return { text: text ?? before.text, outdated: text === undefined };
}

const applied = new WeakMap<FileEdit, { before?: FileText; result?: FileText }>();

/** The text that was last written whole, with the later edits applied. */
export const textOfFile = ({ entries }: FileHistory): FileText | undefined =>
  entries.reduce<FileText | undefined>((before, { edit }) => {
    const known = applied.get(edit);
    if (!known || known.before !== before) applied.set(edit, { before, result: after(before, edit) });
    return applied.get(edit)!.result;
  }, undefined);

/** The steps that may have changed a file in ways that its own history does not show: commands, and other paths. */
export function laterSteps(steps: readonly FileStep[], file: Partial<SessionArtifact>): FileStep[] {
  const { path, history, callId, createdAt = Infinity } = file;
  if (!path) return [];
  const name = normalPath(path).split('/').at(-1)!;
  const own = new Set(history?.entries.map(({ step }) => step.part));
  const written = history?.entries.findLast(({ edit }) => edit.content !== undefined)?.step.part;
  const start = steps.findIndex(({ part }) =>
    written ? part === written : part.type === 'tool' && (part.callId ?? part.id) === callId,
  );
  const later = start < 0 ? steps.filter(({ at = 0 }) => at > createdAt) : steps.slice(start + 1);
  return later.filter(({ part, edits }) => {
    if (own.has(part) || part.type !== 'tool' || part.status === 'denied') return false;
    if (toolKind(part) !== 'terminal') return edits.some((edit) => mayBeSameFile(edit.path, path));
    const input = finalInput(part);
    return !!(typeof input === 'string' ? input : argument(input, 'command'))?.includes(name);
  });
}
