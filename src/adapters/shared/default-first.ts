import type { Offer } from '../../model/workspace.js';

/** The composer takes the first agent for the one that answers when none is chosen. */
export const defaultFirst = (agents: readonly Offer[], defaultId: string | undefined): Offer[] =>
  agents.toSorted((a, b) => Number(b.id === defaultId) - Number(a.id === defaultId));
