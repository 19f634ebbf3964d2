import { Cell, Watcher } from '../reactive.js';

/**
 * A selector that is computed once for each key, however many read it, and again in the batch after its sources
 * change. Readers hear of it only if the result is not the `same`. It lives as long as its key.
 */
export function derived<Key extends object, Value>(
  compute: (key: Key) => Value,
  same: (a: Value, b: Value) => boolean = Object.is,
): (key: Key) => Value {
  const cells = new WeakMap<Key, Cell<Value>>();
  return (key) => {
    if (!cells.has(key)) {
      const read = (): Value => watcher.track(() => compute(key));
      const watcher: Watcher = new Watcher(() => {
        const next = read();
        if (!same(next, cell.get())) cell.set(next);
      });
      const cell = new Cell(read());
      cells.set(key, cell);
    }
    return cells.get(key)!.get();
  };
}
