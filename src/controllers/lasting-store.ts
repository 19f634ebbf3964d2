import { createStore, del, promisifyRequest, set } from 'idb-keyval';
import { tabStore, type Store } from './stores.js';

/** Small enough to copy to the tab on every write. A larger record is copied only when the page is going. */
const SMALL_RECORD = 100_000;

const records = createStore('agent-chat-elements', 'records');

/** The next read in this tab takes the value over the one in IndexedDB. */
export function keepInTab(key: string, value?: string): void {
  try {
    void tabStore.write(key, value);
  } catch {
    // Too large for the tab, or blocked: IndexedDB alone will do.
  }
}

async function readTab(prefix: string): Promise<[string, string][]> {
  try {
    return await tabStore.read(prefix);
  } catch {
    return [];
  }
}

const unconfirmed = new Map<string, string | undefined>();

/** A page that unloads may abort a write to IndexedDB, so the tab holds each value until its write is through. */
async function write(key: string, value?: string, leaving = false): Promise<void> {
  unconfirmed.set(key, value);
  keepInTab(key, leaving || (value && value.length < SMALL_RECORD) ? value : undefined);
  await (value === undefined ? del(key, records) : set(key, value, records));
  if (unconfirmed.get(key) === value && unconfirmed.delete(key)) keepInTab(key);
}

function readDatabase(prefix: string): Promise<[string, string][]> {
  return records('readonly', async (store) => {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [keys, values] = await Promise.all([
      promisifyRequest(store.getAllKeys(range)),
      promisifyRequest<unknown[]>(store.getAll(range)),
    ]);
    return values.map((value, index): [string, string] => [keys[index] as string, String(value)]);
  });
}

/** Records that outlast the tab. */
export const lastingStore: Store = {
  write,
  async read(prefix) {
    const pending = await readTab(prefix);
    // A full database refuses these, and can still be read.
    await Promise.allSettled(pending.map(([key, value]) => write(key, value)));
    return [...new Map([...(await readDatabase(prefix)), ...pending])];
  },
};
