import { Cell } from '../../model/reactive.js';

/** Code that loads when first read: `undefined` while it does, `null` if it failed. Its reader is then drawn again. */
export function chunk<Module>(load: () => Promise<Module>): () => Module | null | undefined {
  const module = new Cell<Module | null | undefined>(undefined);
  let loading: Promise<void> | undefined;
  return () => {
    loading ??= load()
      .catch(() => null)
      .then((loaded) => module.set(loaded));
    return module.get();
  };
}
