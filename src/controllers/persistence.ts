import type { AdapterLink } from '../model/adapter.js';
import { toProblem } from '../model/problem.js';
import { Watcher } from '../model/reactive.js';
import { isActive } from '../model/records.js';
import type { AgentState, SessionState } from '../model/state.js';
import { FORMAT_VERSION, storeConversation, type StoredRecord } from '../model/stored.js';
import { openStore, type Store } from './stores.js';

export interface StorageScope {
  /** Tells this chat from others on the origin. */
  readonly name: string;
  /** The host's key for the user. With it, data lasts in IndexedDB; without, it goes with the tab. */
  readonly userKey?: string;
}

const SAVE_DELAY_MS = 250;
/** In the tab, a longer conversation is saved only on leaving it: that blocks the page, and only a reload needs it. */
const SHORT_CONVERSATION = 200;
/** Characters of a file that is stored even when there is no room for all. */
const SMALL_FILE = 20_000;

const userPrefix = (userKey = ''): string => `agent-chat:[${JSON.stringify(userKey)},`;

/** Deletes all of a user's records, those of their other chats and tabs too. */
export async function wipeUser(userKey: string | undefined): Promise<void> {
  const store = await openStore(!!userKey);
  for (const [key] of await store.read(userPrefix(userKey))) await store.write(key);
  // Only now, since the other tabs read what is stored as soon as they hear.
  if (userKey) (await import('./tab-sync.js')).announceWipe(userPrefix(userKey));
}

/** Empties a large `data:` address, or its content where an adapter holds that as `{ type: 'data', value }`. */
function withoutFiles(this: { type?: unknown }, key: string, value: unknown): unknown {
  const isFile = key === 'url' || (key === 'value' && this.type === 'data');
  return isFile && typeof value === 'string' && value.length > SMALL_FILE ? '' : value;
}

const serialise = (record: StoredRecord, lean?: boolean): string =>
  JSON.stringify({ version: FORMAT_VERSION, ...record }, lean ? withoutFiles : undefined);

/** Where each state was last kept, for the caches that load later. */
export const persistences = new WeakMap<AgentState, Persistence>();

/** Keeps drafts, view state, the session on show and conversations that only the client holds, until `link` ends. */
export class Persistence {
  readonly prefix: string;
  /** What each key holds, so that only changes are written. */
  readonly #written = new Map<string, string>();
  /** Sessions that may have changed: those that have been on show since they were last saved at rest. */
  readonly #touched = new Set<SessionState>();
  /** Each conversation's milestones when it was last saved. A conversation is too large to save for every key press. */
  readonly #milestones = new WeakMap<SessionState, unknown[]>();
  readonly #watcher = new Watcher(() => {
    this.#watch();
    this.#saveSoon();
  });
  #store?: Store;
  #share?: (key: string, text?: string) => void;
  #timer?: ReturnType<typeof setTimeout>;
  #failed = false;
  /** The page may be about to go. */
  #leaving = false;

  constructor(
    readonly scope: StorageScope,
    readonly link: AdapterLink,
    private readonly ownsConversations: () => boolean,
    private readonly onWipedElsewhere: () => void,
  ) {
    this.prefix = `${userPrefix(scope.userKey)}${JSON.stringify(scope.name)}]:`;
    persistences.set(link.state, this);
  }

  /** Restores what is stored, then saves changes. `reopen` shows the session that was last on show. */
  async start(reopen: boolean): Promise<void> {
    const { signal } = this.link;
    try {
      const store = await openStore(!!this.scope.userKey);
      const tabs = this.scope.userKey ? await import('./tab-sync.js') : undefined;
      const records = await store.read(this.prefix);
      const module = records.length ? await import('./restore.js') : undefined;
      if (signal.aborted) return;
      this.#share = tabs?.syncTabs(this.link, this.prefix, this.#written, serialise, this.onWipedElsewhere);
      this.#store = store;
      for (const [key, text] of module?.restore(this.link, records, reopen) ?? []) this.#written.set(key, text);
    } catch {
      // Where storage is blocked, the chat works without it.
      return;
    }
    const flush = (): void => {
      this.#leaving = true;
      this.#save();
      this.#leaving = false;
    };
    addEventListener('pagehide', flush, { signal });
    document.addEventListener('visibilitychange', flush, { signal });
    signal.addEventListener('abort', () => {
      flush();
      this.#watcher.stop();
    });
    this.#watch();
  }

  /** Notes a change to a session that may not be on show. */
  touch(session: SessionState): void {
    this.#touched.add(session);
    this.#saveSoon();
  }

  /** Saves no more. */
  abandon(): void {
    this.#store = this.#share = undefined;
  }

  #watch(): void {
    const { state } = this.link;
    this.#watcher.track(() => {
      this.#touched.add(state.current.get());
      state.preferences.values();
      // A subagent that asks holds the half-filled form. Where the client owns the conversation, it is saved with that.
      if (!this.ownsConversations()) for (const { session } of state.requests.values()) this.#touched.add(session);
      for (const session of this.#touched) void [session.draft.get(), session.memory.values(), session.run.get()];
    });
  }

  #saveSoon(): void {
    if (!this.link.signal.aborted) this.#timer ??= setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  #save(): void {
    const { state } = this.link;
    const current = state.current.get();
    this.#timer = void clearTimeout(this.#timer);
    void this.#write('current', { kind: 'current', data: { id: current.id, isNew: current.isNew } });
    if (state.preferences.ids.length)
      void this.#write('preferences', { kind: 'preferences', data: state.preferences.entries() });
    for (const session of this.#touched.add(current)) {
      const { id, isNew, memory } = session;
      const run = session.run.get();
      const owned = this.ownsConversations();
      const entries = memory.entries();
      // An adapter's own copy of a conversation is saved with that conversation.
      const bulky = entries.filter(([key]) => owned && key.startsWith('adapter:'));
      const view = { id, isNew, draft: session.draft.get(), memory: entries.filter((entry) => !bulky.includes(entry)) };
      void this.#write(`view:${id}`, view.draft || view.memory.length ? { kind: 'view', data: view } : undefined);
      const milestones = [run, session.info.get(), session === current, ...bulky.map(([, value]) => value)];
      const saved = this.#milestones.get(session);
      const waits = !this.scope.userKey && session === current && session.messages.ids.length > SHORT_CONVERSATION;
      if (owned && (this.#leaving || (!waits && milestones.some((value, index) => value !== saved?.[index])))) {
        this.#milestones.set(session, milestones);
        const data = storeConversation(state, session);
        void this.#write(`conversation:${id}`, data.messages.length ? { kind: 'conversation', data } : undefined);
      }
      if (session !== current && !isActive(run)) this.#touched.delete(session);
    }
    // Sessions that were deleted, or have been given another id, leave nothing behind.
    for (const [key, text] of this.#written) {
      const [, name, id] = /^(\w+:(.*))$/s.exec(key.slice(this.prefix.length)) ?? [];
      if (!name || state.sessions.get(id)) continue;
      void this.#write(name);
      if (text.includes('"has-previews"')) void import('./previews.js').then((cache) => cache.dropPreviews(state, id!));
    }
  }

  async #write(name: string, record?: StoredRecord, lean?: boolean): Promise<void> {
    const key = this.prefix + name;
    try {
      const text = record && serialise(record, lean);
      if (text === this.#written.get(key)) return;
      if (text) this.#written.set(key, text);
      else this.#written.delete(key);
      this.#share?.(key, text);
      await this.#store?.write(key, text, this.#leaving);
    } catch (error) {
      this.#written.delete(key);
      // A file that does not fit must not cost the words.
      if (!lean) void this.#write(name, record, true);
      if (!this.#failed) this.link.dispatch({ type: 'notice', level: 'warning', ...toProblem(error), code: 'storage' });
      this.#failed = true;
    }
  }
}
