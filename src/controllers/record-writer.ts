import type { AdapterLink } from '../model/adapter.js';
import { toProblem } from '../model/problem.js';
import { FORMAT_VERSION, type StoredRecord } from '../model/stored.js';
import type { Store } from './stores.js';

/** Characters of a file that is stored even when there is no room for all. */
const SMALL_FILE = 20_000;

/** Empties a large `data:` address, or its content where an adapter holds that as `{ type: 'data', value }`. */
function withoutFiles(this: { type?: unknown }, key: string, value: unknown): unknown {
  const isFile = key === 'url' || (key === 'value' && this.type === 'data');
  return isFile && typeof value === 'string' && value.length > SMALL_FILE ? '' : value;
}

export const serialise = (record: StoredRecord, lean?: boolean): string =>
  JSON.stringify({ version: FORMAT_VERSION, ...record }, lean ? withoutFiles : undefined);

/** Writes those of a chat's records that have changed, and warns once if it cannot. */
export class RecordWriter {
  /** What each record holds, by name. */
  readonly written = new Map<string, string>();
  /** Without one, nothing is written. */
  store?: Store;
  /** The page may be about to go. */
  leaving?: boolean;
  #warned?: boolean;

  constructor(
    readonly link: AdapterLink,
    readonly prefix: string,
  ) {}

  /** Deletes the record if there is none. */
  async write(name: string, record?: StoredRecord, lean?: boolean): Promise<void> {
    const { written } = this;
    try {
      const text = record && serialise(record, lean);
      if (text === written.get(name)) return;
      if (text) written.set(name, text);
      else written.delete(name);
      await this.store?.write(this.prefix + name, text, this.leaving);
    } catch (error) {
      written.delete(name);
      // A file that does not fit must not cost the words.
      if (!lean) void this.write(name, record, true);
      if (!this.#warned) this.link.dispatch({ type: 'notice', level: 'warning', ...toProblem(error), code: 'storage' });
      this.#warned = true;
    }
  }
}
