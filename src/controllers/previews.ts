import type { AgentState } from '../model/state.js';
import { FORMAT_VERSION } from '../model/stored.js';
import { persistences } from './persistence.js';
import { openStore } from './stores.js';

/** The characters that a chat's previews may take. The tab's storage is small, and shared with drafts and the page. */
const ROOM = { lasting: 20_000_000, tab: 1_500_000 };

/** Which picture of which session. */
export type PreviewName = readonly [sessionId: string, ...within: (string | number)[]];

interface Preview {
  readonly version: number;
  readonly at: number;
  readonly url: string;
}

/** The previews' keys begin as the user's do, so that a reset wipes them, but not as the records that are read at start. */
async function open(state: AgentState) {
  const persistence = persistences.get(state);
  if (!persistence || persistence.link.signal.aborted) return undefined;
  const lasting = !!persistence.scope.userKey;
  const prefix = `${persistence.writer.prefix.slice(0, -1)}previews:`;
  return {
    store: await openStore(lasting),
    prefix,
    signal: persistence.link.signal,
    room: ROOM[lasting ? 'lasting' : 'tab'],
  };
}

/** A corrupt one has no picture, and is the first to be dropped. */
function parse(text: string): Partial<Preview> {
  try {
    return { ...(JSON.parse(text) as Preview) };
  } catch {
    return {};
  }
}

/** Keeps a picture's `data:` address, and drops the oldest that no longer fit. It rejects where storage is blocked or full. */
export async function keepPreview(state: AgentState, name: PreviewName, url: string): Promise<void> {
  const shelf = await open(state);
  if (!shelf) return;
  const { store, prefix, signal, room } = shelf;
  const text = JSON.stringify({ version: FORMAT_VERSION, at: Date.now(), url } satisfies Preview);
  if (text.length > room) return;
  const kept = (await store.read(prefix)).map(([key, value]) => ({
    key,
    size: value.length,
    at: Number(parse(value).at) || 0,
  }));
  let used = text.length;
  for (const { key, size } of kept.sort((a, b) => b.at - a.at)) if ((used += size) > room) await store.write(key);
  // After a logout, nothing may come back.
  if (!signal.aborted) await store.write(prefix + JSON.stringify(name), text);
}

export async function findPreview(state: AgentState, name: PreviewName): Promise<string | undefined> {
  const shelf = await open(state);
  const [record] = (await shelf?.store.read(shelf.prefix + JSON.stringify(name))) ?? [];
  const preview = record && parse(record[1]);
  return preview?.version === FORMAT_VERSION && typeof preview.url === 'string' ? preview.url : undefined;
}

export async function dropPreviews(state: AgentState, sessionId: string): Promise<void> {
  const shelf = await open(state);
  if (!shelf) return;
  for (const [key] of await shelf.store.read(`${shelf.prefix}[${JSON.stringify(sessionId)},`))
    await shelf.store.write(key);
}
