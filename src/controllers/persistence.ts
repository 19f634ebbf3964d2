import type { AdapterLink } from '../model/adapter.js';
import { Watcher } from '../model/reactive.js';
import { isActive } from '../model/records.js';
import type { AgentState, SessionState } from '../model/state.js';
import { storeConversation } from '../model/stored.js';
import { RecordWriter } from './record-writer.js';
import { openStore, userPrefix } from './stores.js';

export interface StorageScope {
  /** Tells this chat from others on the origin. */
  readonly name: string;
  /** The host's key for the user. With it, data lasts in IndexedDB; without, it goes with the tab. */
  readonly userKey?: string;
}

const SAVE_DELAY_MS = 250;
/** In the tab, a longer conversation is saved only on leaving it: that blocks the page, and only a reload needs it. */
const SHORT_CONVERSATION = 200;

/** Where each state was last kept, for the caches that load later. */
export const persistences = new WeakMap<AgentState, Persistence>();

/** Keeps drafts, view state, the session on show and conversations that only the client holds, until `link` ends. */
export class Persistence {
  readonly writer: RecordWriter;
  readonly #ownsConversations: () => boolean;
  /** Sessions that may have changed: those that have been on show since they were last saved at rest. */
  readonly #touched = new Set<SessionState>();
  /** Each conversation's milestones when it was last saved. A conversation is too large to save for every key press. */
  readonly #milestones = new WeakMap<SessionState, unknown[]>();
  readonly #watcher = new Watcher(() => {
    this.#watch();
    this.#saveSoon();
  });
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly scope: StorageScope,
    readonly link: AdapterLink,
    ownsConversations: () => boolean,
  ) {
    this.#ownsConversations = ownsConversations;
    this.writer = new RecordWriter(link, `${userPrefix(scope.userKey)}${JSON.stringify(scope.name)}]:`);
    persistences.set(link.state, this);
  }

  /** Restores what is stored, then saves changes. `reopen` shows the session that was last on show. */
  async start(reopen: boolean, onWipedElsewhere: () => void): Promise<void> {
    const { writer } = this;
    const { signal } = this.link;
    try {
      const store = await openStore(!!this.scope.userKey);
      const tabs = this.scope.userKey ? await import('./tab-sync.js') : undefined;
      const records = await store.read(writer.prefix);
      const module = records.length ? await import('./restore.js') : undefined;
      if (signal.aborted) return;
      writer.store = tabs?.syncTabs(writer, store, onWipedElsewhere) ?? store;
      module?.restore(writer, records, reopen);
    } catch {
      // Where storage is blocked, the chat works without it.
      return;
    }
    const flush = (): void => {
      writer.leaving = true;
      this.#save();
      writer.leaving = false;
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
    this.writer.store = undefined;
  }

  #watch(): void {
    const { state } = this.link;
    this.#watcher.track(() => {
      this.#touched.add(state.current.get());
      state.preferences.values();
      // A subagent that asks holds the half-filled form. Where the client owns the conversation, it is saved with that.
      if (!this.#ownsConversations()) for (const { session } of state.requests.values()) this.#touched.add(session);
      for (const session of this.#touched) void [session.draft.get(), session.memory.values(), session.run.get()];
    });
  }

  #saveSoon(): void {
    if (!this.link.signal.aborted) this.#timer ??= setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  #save(): void {
    const { writer } = this;
    const { state } = this.link;
    const current = state.current.get();
    this.#timer = void clearTimeout(this.#timer);
    void writer.write('current', { kind: 'current', data: { id: current.id, isNew: current.isNew } });
    if (state.preferences.ids.length)
      void writer.write('preferences', { kind: 'preferences', data: state.preferences.entries() });
    for (const session of this.#touched.add(current)) {
      this.#saveSession(session, session === current);
      if (session !== current && !isActive(session.run.get())) this.#touched.delete(session);
    }
    // Sessions that were deleted, or have been given another id, leave nothing behind.
    for (const [name, text] of writer.written) {
      const id = name.split(/:(.*)/s)[1];
      if (id === undefined || state.sessions.get(id)) continue;
      void writer.write(name);
      if (text.includes('"has-previews"')) void import('./previews.js').then((cache) => cache.dropPreviews(state, id));
    }
  }

  #saveSession(session: SessionState, isShown: boolean): void {
    const { writer } = this;
    const { id, isNew } = session;
    const owned = this.#ownsConversations();
    const entries = session.memory.entries();
    // An adapter's own copy of a conversation is saved with that conversation.
    const bulky = entries.filter(([key]) => owned && key.startsWith('adapter:'));
    const view = { id, isNew, draft: session.draft.get(), memory: entries.filter((entry) => !bulky.includes(entry)) };
    void writer.write(`view:${id}`, view.draft || view.memory.length ? { kind: 'view', data: view } : undefined);

    const milestones = [session.run.get(), session.info.get(), isShown, ...bulky.map(([, value]) => value)];
    const saved = this.#milestones.get(session);
    const waits = !this.scope.userKey && isShown && session.messages.ids.length > SHORT_CONVERSATION;
    if (owned && (writer.leaving || (!waits && milestones.some((value, index) => value !== saved?.[index])))) {
      this.#milestones.set(session, milestones);
      const data = storeConversation(this.link.state, session);
      void writer.write(`conversation:${id}`, data.messages.length ? { kind: 'conversation', data } : undefined);
    }
  }
}
