import type { ModelProfile } from './models.js';

/** Levels by effort. `adaptive` leaves the effort to the model, so it has no place here. */
export const EFFORT_ORDER = ['off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max'];

export interface ThinkingChoices {
  readonly session?: string | null;
  /** The agent's default. */
  readonly agent?: string | null;
}

/** A missing level up to `high` rounds up, so that thinking is not lost. One above rounds down, to spare the cost. */
function nearest(level: string, offered: readonly string[]): string | undefined {
  const rank = EFFORT_ORDER.indexOf(level);
  const above = EFFORT_ORDER.slice(rank + 1);
  const below = EFFORT_ORDER.slice(1, rank).reverse();
  const candidates = rank > EFFORT_ORDER.indexOf('high') ? [...below, ...above] : [...above, ...below];
  return candidates.find((candidate) => offered.includes(candidate));
}

/**
 * The session's level, else the agent's, else the model's, fitted to those that the model has. It is `undefined` for
 * a model that cannot think. A level that is neither common nor the model's own throws a `RangeError`.
 */
export function resolveThinkingLevel(
  model: ModelProfile,
  { session, agent }: ThinkingChoices = {},
): string | undefined {
  const { thinkingLevels, defaultThinkingLevel } = model;
  const level = session || agent;
  if (!level) return defaultThinkingLevel;
  if (thinkingLevels.includes(level)) return level;
  if (level === 'adaptive') return defaultThinkingLevel;
  if (EFFORT_ORDER.includes(level)) return nearest(level, thinkingLevels) ?? defaultThinkingLevel;
  throw new RangeError(`Unknown thinking level. ${model.id} has: ${thinkingLevels.join(', ') || 'none'}.`);
}
