/** Text by key, in the tab or on the device. */
export interface Store {
  /** Every record whose key starts with `prefix`. */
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
