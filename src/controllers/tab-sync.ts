import { requestsOf } from '../model/reducers/requests.js';
import type { SessionState } from '../model/state.js';
import { FORMAT_VERSION, storeConversation } from '../model/stored.js';
import { keepInTab } from './lasting-store.js';
import { isNewer, protectRecord } from './newer-records.js';
import { serialise, type RecordWriter } from './record-writer.js';
import { readRecord, restoreConversation } from './restore.js';
import type { Store } from './stores.js';

/** A record that a tab has written or deleted, with its text if it is a conversation, or the start of every key that it has wiped. */
type News = { readonly key: string; readonly version: number; readonly text?: string } | { readonly wiped: string };

const openChannel = (): BroadcastChannel => new BroadcastChannel('agent-chat-elements');

export function announceWipe(wiped: string): void {
  const channel = openChannel();
  channel.postMessage({ wiped } satisfies News);
  channel.close();
}

/**
 * Keeps the tabs that share lasting records in step, so that none writes an old conversation over a newer one, or
 * brings one back after a logout. Gives `store` with writes that the others hear of.
 */
export function syncTabs(writer: RecordWriter, store: Store, onWiped: () => void): Store {
  const { link, prefix, written } = writer;
  const { state, dispatch, signal } = link;
  const conversations = `${prefix}conversation:`;
  const channel = openChannel();
  const tell = (key: string, text?: string): void =>
    channel.postMessage({ key, version: FORMAT_VERSION, text } satisfies News);
  /** Keys that now hold what another tab shows: its session, or its draft. */
  const overwritten = new Set<string>();
  // What another tab wrote is not ours to write again.
  const markSaved = (session: SessionState): void =>
    void written.set(
      `conversation:${session.id}`,
      serialise({ kind: 'conversation', data: storeConversation(state, session) }),
    );
  // A reload brings back what this tab showed. Closing it leaves the other's in place.
  const keepOwn = (): void => {
    for (const name of ['current', `view:${state.current.get().id}`]) {
      if (!overwritten.has(prefix + name) || !written.has(name)) continue;
      keepInTab(prefix + name, written.get(name));
      tell(prefix + name);
    }
  };
  addEventListener('pagehide', keepOwn, { signal });
  channel.onmessage = ({ data: news }: MessageEvent<News>) => {
    if ('wiped' in news) return void (prefix.startsWith(news.wiped) && onWiped());
    if (!news.key.startsWith(prefix)) return;
    if (isNewer(news.version)) return protectRecord(writer, news.key.slice(prefix.length));
    if (!news.key.startsWith(conversations)) return void overwritten.add(news.key);
    const sessionId = news.key.slice(conversations.length);
    const record = news.text ? readRecord(news.text) : undefined;
    const stored = typeof record === 'object' && record.kind === 'conversation' ? record.data : undefined;
    if (news.text && !stored) return;
    const known = state.sessions.get(sessionId);
    const status = known?.run.get()?.status;
    // A run belongs to its tab until it ends or waits for the user.
    if (status === 'running' || status === 'waiting') return;
    if (stored?.run === 'running') {
      if (!known) return;
      // The other tab has answered these, and they must not be answered twice.
      for (const { kind, request, session } of requestsOf(state, known))
        dispatch({ type: `${kind}.resolved`, sessionId: session.id, id: request.id });
      return markSaved(known);
    }
    if (!stored) return dispatch({ type: 'session.remove', sessionId });
    const session = state.session(sessionId);
    dispatch({ type: 'run.end', sessionId, status: 'cancelled' });
    dispatch({ type: 'history', sessionId, messages: [] });
    session.isNew = false;
    session.memory.arrange(session.memory.ids.filter((key) => !key.startsWith('adapter:')));
    restoreConversation(link, stored);
    markSaved(session);
  };
  // After the last save, which also listens for this.
  signal.addEventListener('abort', () => queueMicrotask(() => channel.close()));
  return {
    ...store,
    write(key, text, leaving) {
      overwritten.delete(key);
      tell(key, key.startsWith(conversations) ? text : undefined);
      return store.write(key, text, leaving);
    },
  };
}
