import type { AdapterLink } from '../model/adapter.js';
import { requestsOf } from '../model/reducers/requests.js';
import type { SessionState } from '../model/state.js';
import { storeConversation, type StoredRecord } from '../model/stored.js';
import { restoreConversation } from './restore.js';
import { keepInTab } from './lasting-store.js';

/** A record that a tab has written or deleted, with its text if it is a conversation, or the start of every key that it has wiped. */
type News = { readonly key: string; readonly text?: string } | { readonly wiped: string };

const openChannel = (): BroadcastChannel => new BroadcastChannel('agent-chat-elements');

export function announceWipe(wiped: string): void {
  const channel = openChannel();
  channel.postMessage({ wiped } satisfies News);
  channel.close();
}

/**
 * Keeps the tabs that share lasting records in step, so that none writes an old conversation over a newer one, or
 * brings one back after a logout. Gives the function that tells the others of a write.
 */
export function syncTabs(
  link: AdapterLink,
  prefix: string,
  written: Map<string, string>,
  serialise: (record: StoredRecord) => string,
  onWiped: () => void,
): (key: string, text?: string) => void {
  const { state, dispatch, signal } = link;
  const conversations = `${prefix}conversation:`;
  const channel = openChannel();
  /** Keys that now hold what another tab shows: its session, or its draft. */
  const overwritten = new Set<string>();
  // What another tab wrote is not ours to write again.
  const markSaved = (session: SessionState): void =>
    void written.set(
      conversations + session.id,
      serialise({ kind: 'conversation', data: storeConversation(state, session) }),
    );
  // A reload brings back what this tab showed. Closing it leaves the other's in place.
  const keepOwn = (): void => {
    for (const key of [`${prefix}current`, `${prefix}view:${state.current.get().id}`]) {
      if (!overwritten.has(key) || !written.has(key)) continue;
      keepInTab(key, written.get(key));
      channel.postMessage({ key } satisfies News);
    }
  };
  addEventListener('pagehide', keepOwn, { signal });
  channel.onmessage = ({ data: news }: MessageEvent<News>) => {
    if ('wiped' in news) return void (prefix.startsWith(news.wiped) && onWiped());
    if (!news.key.startsWith(conversations)) return void overwritten.add(news.key);
    const sessionId = news.key.slice(conversations.length);
    const record = news.text ? (JSON.parse(news.text) as StoredRecord & { kind: 'conversation' }) : undefined;
    const known = state.sessions.get(sessionId);
    const status = known?.run.get()?.status;
    // A run belongs to its tab until it ends or waits for the user.
    if (status === 'running' || status === 'waiting') return;
    if (record?.data.run === 'running') {
      if (!known) return;
      // The other tab has answered these, and they must not be answered twice.
      for (const { kind, request, session } of requestsOf(state, known))
        dispatch({ type: `${kind}.resolved`, sessionId: session.id, id: request.id });
      return markSaved(known);
    }
    if (!record) return dispatch({ type: 'session.remove', sessionId });
    const session = state.session(sessionId);
    dispatch({ type: 'run.end', sessionId, status: 'cancelled' });
    dispatch({ type: 'history', sessionId, messages: [] });
    session.isNew = false;
    session.memory.arrange(session.memory.ids.filter((key) => !key.startsWith('adapter:')));
    restoreConversation(link, record.data);
    markSaved(session);
  };
  // After the last save, which also listens for this.
  signal.addEventListener('abort', () => queueMicrotask(() => channel.close()));
  return (key, text) => {
    overwritten.delete(key);
    channel.postMessage((key.startsWith(conversations) ? { key, text } : { key }) satisfies News);
  };
}
