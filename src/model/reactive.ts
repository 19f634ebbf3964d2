/** Watchers hear of changes at most this often, however fast events arrive. */
const BATCH_MS = 16;

let reading: Watcher | undefined;
const stale = new Set<Watcher>();
let flushScheduled = false;
let lastFlush = -Infinity;

function flush(): void {
  flushScheduled = false;
  lastFlush = performance.now();
  const batch = [...stale];
  stale.clear();
  // A microtask each, so that a listener that throws does not silence the others.
  for (const watcher of batch) queueMicrotask(watcher.notify);
}

// Timers and not animation frames, which stop in a hidden tab.
function scheduleFlush(): void {
  if (flushScheduled) return;
  flushScheduled = true;
  const wait = lastFlush + BATCH_MS - performance.now();
  if (wait > BATCH_MS / 2) setTimeout(flush, wait);
  else queueMicrotask(flush);
}

/** Remembers which cells a function read, and calls back, batched, after any of them changes. */
export class Watcher {
  readonly #sources: Set<Watcher>[] = [];
  #active = false;

  constructor(private readonly onChange: () => void) {}

  readonly notify = (): void => {
    if (this.#active) this.onChange();
  };

  track<T>(read: () => T): T {
    this.stop();
    this.#active = true;
    return readAs(this, read);
  }

  stop(): void {
    this.#active = false;
    for (const watchers of this.#sources.splice(0)) watchers.delete(this);
    stale.delete(this);
  }

  /** @internal */
  join(watchers: Set<Watcher>): void {
    if (!watchers.has(this)) this.#sources.push(watchers.add(this));
  }
}

function readAs<T>(watcher: Watcher | undefined, read: () => T): T {
  const outer = reading;
  reading = watcher;
  try {
    return read();
  } finally {
    reading = outer;
  }
}

/** Reads state without subscribing to it. */
export const untracked = <T>(read: () => T): T => readAs(undefined, read);

/** One value that can be watched. */
export class Cell<T> {
  #value: T;
  #watchers?: Set<Watcher>;

  constructor(value: T) {
    this.#value = value;
  }

  get(): T {
    reading?.join((this.#watchers ??= new Set()));
    return this.#value;
  }

  set(value: T): void {
    if (value === this.#value) return;
    this.#value = value;
    this.touch();
  }

  /** Announces a change that kept the value's identity. */
  touch(): void {
    if (!this.#watchers?.size) return;
    for (const watcher of this.#watchers) stale.add(watcher);
    scheduleFlush();
  }
}

/** Calls `listener` whenever the result of `select` changes. Returns the function that ends the subscription. */
export function subscribe<T>(select: () => T, listener: (value: T) => void): () => void {
  const watcher = new Watcher(() => {
    const next = watcher.track(select);
    if (next !== value) listener((value = next));
  });
  let value = watcher.track(select);
  return () => watcher.stop();
}
