import { clear, createStore, get, update, type UseStore } from 'idb-keyval';
import type { JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';

/** Closes the database afterwards, since an open one keeps the host from deleting it. */
async function withStore<T>(use: (store: UseStore) => Promise<T>): Promise<T> {
  const store = createStore('agent-chat-openclaw', 'device');
  try {
    return await use(store).finally(() => store('readonly', ({ transaction }) => transaction.db.close()));
  } catch {
    throw new AgentError('configuration', 'OpenClaw needs IndexedDB for its device key, and this browser blocks it.');
  }
}

const toBase64Url = (bytes: ArrayBuffer): string =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const toHex = (bytes: ArrayBuffer): string =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** This browser's key pair. Scripts can sign with the private key, but cannot read it. */
async function loadKeys(): Promise<CryptoKeyPair> {
  if (!crypto.subtle) {
    throw new AgentError('configuration', 'OpenClaw needs WebCrypto. Serve this page over HTTPS, or from localhost.');
  }
  let keys = await withStore((store) => get<CryptoKeyPair>('keys', store));
  if (keys) return keys;
  const fresh = await crypto.subtle.generateKey('Ed25519', false, ['sign', 'verify']).catch(() => {
    throw new AgentError('configuration', 'OpenClaw needs Ed25519 in WebCrypto. Use a newer browser.');
  });
  // One transaction, so that two tabs that start together become one device.
  await withStore((store) => update<CryptoKeyPair>('keys', (stored) => (keys = stored ?? fresh), store));
  return keys!;
}

/** Where storage is blocked, there is no key to forget. */
export const forgetDevice = (): Promise<void> => withStore(clear).catch(() => {});

/** The `device` of a `connect` request. `claims` are the signed values between the device id and the time. */
export async function proveDevice(
  claims: readonly string[],
  token: string,
  { nonce, signedAt }: { nonce: string; signedAt: number },
): Promise<JsonObject> {
  const keys = await loadKeys();
  const raw = await crypto.subtle.exportKey('raw', keys.publicKey);
  const id = toHex(await crypto.subtle.digest('SHA-256', raw));
  // Every Gateway takes v2. Only newer ones take v3, which adds the platform.
  const statement = new TextEncoder().encode(['v2', id, ...claims, signedAt, token, nonce].join('|'));
  const signature = toBase64Url(await crypto.subtle.sign('Ed25519', keys.privateKey, statement));
  return { id, publicKey: toBase64Url(raw), signature, signedAt, nonce };
}
