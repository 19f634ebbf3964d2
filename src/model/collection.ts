import { Cell } from './reactive.js';

/** An ordered map whose order and entries are watched apart, so that changing an entry disturbs only its readers. */
export class Collection<T> {
  readonly #cells = new Map<string, Cell<T>>();
  readonly #order = new Cell<string[]>([]);

  /** The ids in order. Appending reuses this array, so copy it to keep it. */
  get ids(): readonly string[] {
    return this.#order.get();
  }

  get(id: string | undefined): T | undefined {
    const cell = id === undefined ? undefined : this.#cells.get(id);
    if (cell) return cell.get();
    // A reader of a missing entry wants to hear when it arrives.
    this.#order.get();
    return undefined;
  }

  get last(): T | undefined {
    return this.get(this.ids.at(-1));
  }

  values(): T[] {
    return this.ids.map((id) => this.#cells.get(id)!.get());
  }

  entries(): [id: string, value: T][] {
    return this.ids.map((id) => [id, this.get(id)!]);
  }

  /** Replaces the entry, or appends it if it is new. */
  set(id: string, value: T): void {
    const cell = this.#cells.get(id);
    if (cell) return cell.set(value);
    this.#cells.set(id, new Cell(value));
    this.#order.get().push(id);
    this.#order.touch();
  }

  delete(id: string): void {
    if (this.#cells.has(id)) this.arrange(this.ids.filter((other) => other !== id));
  }

  /** Puts the entries in the order of `ids`, which must be known and distinct, and drops the rest. */
  arrange(ids: string[]): void {
    const current = this.ids;
    if (ids.length === current.length && ids.every((id, index) => id === current[index])) return;
    if (ids.length < current.length) {
      const kept = new Set(ids);
      for (const id of current) {
        if (kept.has(id)) continue;
        this.#cells.get(id)?.touch();
        this.#cells.delete(id);
      }
    }
    this.#order.set(ids);
  }
}
