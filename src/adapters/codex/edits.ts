import type { FileChange } from '../../model/workspace.js';

/** A thread's patches, summed up for each file. */
export class Edits {
  readonly #byItem = new Map<string, { at: number; changes: readonly FileChange[] }>();
  /** Absent once an edit has come out of order, as from an older page. */
  #byFile? = new Map<string, FileChange>();
  #latest = -Infinity;

  get isEmpty(): boolean {
    return !this.#byItem.size;
  }

  add(itemId: string, at: number, changes: readonly FileChange[]): void {
    if (this.#byItem.has(itemId)) return;
    this.#byItem.set(itemId, { at, changes });
    if (at < this.#latest) this.#byFile = undefined;
    else this.#latest = at;
    if (this.#byFile) addChanges(this.#byFile, changes);
  }

  /** One entry for each file, with its patches in order. */
  files(): FileChange[] {
    if (!this.#byFile) {
      this.#byFile = new Map();
      for (const { changes } of [...this.#byItem.values()].sort((a, b) => a.at - b.at))
        addChanges(this.#byFile, changes);
    }
    return [...this.#byFile.values()];
  }
}

function addChanges(files: Map<string, FileChange>, changes: readonly FileChange[]): void {
  for (const change of changes) {
    const { path } = change;
    const before = files.get(path);
    const isGone = change.status === 'deleted';
    if (!before) files.set(path, change);
    else if (before.status === 'added' && isGone) files.delete(path);
    else {
      const status = isGone ? 'deleted' : before.status === 'added' ? 'added' : 'modified';
      files.set(path, { path, status, diff: before.diff + change.diff });
    }
  }
}
