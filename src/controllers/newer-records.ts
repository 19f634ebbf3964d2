import { FORMAT_VERSION } from '../model/stored.js';
import type { RecordWriter } from './record-writer.js';

export const isNewer = (version: unknown): boolean => typeof version === 'number' && version > FORMAT_VERSION;

const guarded = new WeakMap<RecordWriter, Set<string>>();

/** Leaves a record of a later release as it is, for when that release is back, and tells the reader. */
export function protectRecord(writer: RecordWriter, name: string): void {
  const { store, prefix, link, written } = writer;
  written.delete(name);
  const known = guarded.get(writer);
  if (known) return void known.add(prefix + name);
  const keys = new Set([prefix + name]);
  guarded.set(writer, keys);
  writer.store = store && {
    ...store,
    write: (key, ...rest) => (keys.has(key) ? undefined : store.write(key, ...rest)),
  };
  link.dispatch({
    type: 'notice',
    level: 'warning',
    code: 'storage',
    message: 'A newer version of this chat has saved data here. It is kept, but cannot be shown or changed.',
  });
}
