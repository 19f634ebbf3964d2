import { Cell } from '../model/reactive.js';

/**
 * A module that is fetched when first read. The getter gives undefined until it arrives, and null if it does not load.
 * Whatever read it is then drawn again. With `waits`, the getter leaves the fetch to another reader.
 */
export function onDemand<Module>(load: () => Promise<Module>): (waits?: boolean) => Module | null | undefined {
  const module = new Cell<Module | null | undefined>(undefined);
  let loading: Promise<void> | undefined;
  return (waits) => {
    if (!waits)
      loading ??= load().then(
        (loaded) => module.set(loaded),
        () => module.set(null),
      );
    return module.get();
  };
}
