/** Text by key, in the tab or on the device. */
export interface Store {
  /** Every record whose key starts with `prefix`. */
  read(prefix: string): [string, string][] | Promise<[string, string][]>;
  /** Deletes the record if there is no `value`. */
  write(key: string, value?: string): void | Promise<void>;
}

export const tabStore: Store = {
  read: (prefix) => Object.entries<string>(sessionStorage).filter(([key]) => key.startsWith(prefix)),
  write: (key, value) => (value === undefined ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, value)),
};

export async function openLastingStore(): Promise<Store> {
  const { createStore, del, promisifyRequest, set } = await import('idb-keyval');
  const records = createStore('agent-chat-elements', 'records');
  return {
    read: (prefix) =>
      records('readonly', async (store) => {
        const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
        const [keys, values] = await Promise.all([
          promisifyRequest(store.getAllKeys(range)),
          promisifyRequest<string[]>(store.getAll(range)),
        ]);
        return values.map((value, index) => [keys[index] as string, value]);
      }),
    write: (key, value) => (value === undefined ? del(key, records) : set(key, value, records)),
  };
}
