const listeners = new Set<() => void>();
let revision = 0;

/** Counts the arrivals of things that change how text is drawn: chunks, grammars and fence renderers. */
export const resourceRevision = (): number => revision;

export function announceResource(): void {
  revision++;
  // A microtask each, so that a listener that throws does not silence the others.
  for (const listener of listeners) queueMicrotask(listener);
}

/** Returns the function that ends the subscription. */
export function onResource(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const loading = new Set<Promise<void>>();

/** Resolves once everything requested so far, and all that it requests in turn, has loaded or failed. */
export async function resourcesLoaded(): Promise<void> {
  while (loading.size) await Promise.all(loading);
}

/** Something fetched on first use. The getter gives undefined until it arrives, and for good if it fails. */
export function onDemand<Value>(load: () => Promise<Value>): () => Value | undefined {
  let value: Value | undefined;
  let request: Promise<void> | undefined;
  const start = async (): Promise<void> => {
    value = await load().catch(() => undefined);
    loading.delete(request!);
    if (value) announceResource();
  };
  return () => {
    if (!request) loading.add((request = start()));
    return value;
  };
}
