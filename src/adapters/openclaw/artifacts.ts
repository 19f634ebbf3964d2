import { AgentError } from '../../model/problem.js';
import { endpointUrl } from '../shared/http.js';
import { object, text } from '../shared/read.js';
import type { StoredFile } from './rows.js';
import type { Thread } from './thread.js';
import type { Transport } from './transport.js';

const MEDIA = '/api/chat/media/';
const MAX_PREVIEWS = 20;
const MAX_PREVIEW_BYTES = 6 * 2 ** 20;

const asked = new WeakMap<Thread, Set<string>>();

/** The bytes of a file, which come over the socket or from a short-lived path on the Gateway. */
export async function readArtifact(transport: Transport, sessionKey: string, artifactId: string): Promise<Blob> {
  const reply = object(await transport.call('artifacts.download', { sessionKey, artifactId }));
  const [data, route] = [text(reply.data), text(reply.url)];
  if (data !== undefined) {
    const type = text(object(reply.artifact).mimeType);
    return new Blob([Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0))], { type });
  }
  const { origin, pathname } = endpointUrl(transport.settings.endpoint?.replace(/^ws/i, 'http'));
  const base = origin + pathname.replace(/\/$/, '');
  // Resolved first, since `..` would lead to the portal's other routes, with its cookies.
  const url = route?.startsWith(MEDIA) ? new URL(base + route).href : '';
  if (!url.startsWith(base + MEDIA)) throw new AgentError('forbidden', 'The file is not on the Gateway.');
  // The route holds a ticket, so no message repeats it.
  const response = await fetch(url, { signal: transport.link.signal, redirect: 'error' }).catch(() => {
    throw new AgentError('unreachable', `${base + MEDIA}: no connection. Files need the Gateway on the page's origin.`);
  });
  if (!response.ok) throw new AgentError('http', `${base + MEDIA}: ${response.status}`, response.status);
  return response.blob();
}

const toDataUrl = (blob: Blob): Promise<string> =>
  new Promise((onRead, onerror) => {
    const reader = Object.assign(new FileReader(), { onerror, onload: () => onRead(reader.result as string) });
    reader.readAsDataURL(blob);
  });

/** Fills in the newest images, which events and history leave out. One that cannot be had stays a named file. */
export async function showImages(transport: Transport, thread: Thread, files: readonly StoredFile[]): Promise<void> {
  const { session, emit } = thread;
  const seen = asked.get(thread) ?? asked.set(thread, new Set()).get(thread)!;
  const images = files.filter(({ artifact }) => artifact.mediaType?.startsWith('image/') && !artifact.url);
  for (const { messageId, partId, artifact } of images.slice(-MAX_PREVIEWS).reverse()) {
    const part = session.messages.get(messageId)?.parts.get(partId);
    if (part?.type !== 'file' || part.url || seen.has(artifact.id) || (artifact.size ?? 0) > MAX_PREVIEW_BYTES)
      continue;
    seen.add(artifact.id);
    const url = await readArtifact(transport, session.id, artifact.id)
      .then(toDataUrl)
      .catch(() => undefined);
    if (url && session.messages.get(messageId))
      emit({ type: 'part.update', messageId, part: { id: partId, type: 'file', url } });
  }
}
