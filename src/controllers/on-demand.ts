import { Cell } from '../model/reactive.js';

/**
 * A module that is fetched when first read. The getter gives undefined until it arrives, and null if it does not load.
 * Whatever read it is then drawn again. With `fetches` false, the getter only waits for another reader to fetch it.
 */
export function onDemand<Module>(load: () => Promise<Module>): (fetches?: boolean) => Module | null | undefined {
  const module = new Cell<Module | null | undefined>(undefined);
  let loading: Promise<void> | undefined;
  return (fetches = true) => {
    if (fetches)
      loading ??= load().then(
        (loaded) => module.set(loaded),
        () => module.set(null),
      );
    return module.get();
  };
}
