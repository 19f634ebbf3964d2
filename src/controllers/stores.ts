/** Text by key, in the tab or on the device. */
export interface Store {
  /** Every record whose key starts with `prefix`. It throws where storage is blocked. */
  read(prefix: string): [string, string][] | Promise<[string, string][]>;
  /** Deletes the record if there is no `value`. `leaving` says that the page may go before a promise settles. */
  write(key: string, value?: string, leaving?: boolean): void | Promise<void>;
}

export const tabStore: Store = {
  read: (prefix) => Object.entries<string>(sessionStorage).filter(([key]) => key.startsWith(prefix)),
  write: (key, value) => (value === undefined ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, value)),
};

export const openStore = async (lasting: boolean): Promise<Store> =>
  lasting ? (await import('./lasting-store.js')).lastingStore : tabStore;

/** How the keys of all of a user's records begin. */
export const userPrefix = (userKey = ''): string => `agent-chat:[${JSON.stringify(userKey)},`;

/** Deletes all of a user's records, those of their other chats and tabs too. */
export async function wipeUser(userKey: string | undefined): Promise<void> {
  const prefix = userPrefix(userKey);
  const store = await openStore(!!userKey);
  // Storage that is blocked holds nothing.
  const records = await (async () => store.read(prefix))().catch(() => []);
  for (const [key] of records) await store.write(key);
  // Only now, since the other tabs read what is stored as soon as they hear.
  if (userKey) (await import('./tab-sync.js')).announceWipe(prefix);
}
