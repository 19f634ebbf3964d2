/** What a backend billed. The counts do not overlap, and one that it did not report is absent. */
export interface Usage {
  /** Input that was not read from or written to a cache. */
  readonly input?: number;
  /** Output apart from reasoning. */
  readonly output?: number;
  readonly reasoning?: number;
  readonly cacheRead?: number;
  readonly cacheWrite?: number;
  /** Tokens that the backend did not split into the kinds above. */
  readonly other?: number;
  /** In US dollars. */
  readonly cost?: number;
  /** Model calls. A message's usage counts as one unless it says otherwise. */
  readonly calls?: number;
}

/** How full the model's context window is. */
export interface ContextUsage {
  readonly used?: number;
  readonly max?: number;
  /** The backend's figure is known to be rough. */
  readonly estimated?: boolean;
}

const fields = ['input', 'output', 'reasoning', 'cacheRead', 'cacheWrite', 'other', 'cost', 'calls'] as const;

/** `a` plus `b`, or minus `b` with a `sign` of -1. */
export function addUsage(a: Usage | undefined, b: Usage | undefined, sign = 1): Usage | undefined {
  if (!b) return a;
  const sum = { ...a };
  for (const field of fields) {
    const value = b[field];
    if (typeof value === 'number') sum[field] = (sum[field] ?? 0) + sign * value;
  }
  return sum;
}

function total(...counts: (number | undefined)[]): number | undefined {
  return counts.reduce((sum, count) => (count === undefined ? sum : (sum ?? 0) + count));
}

export const inputTokens = (usage?: Usage): number | undefined =>
  total(usage?.input, usage?.cacheRead, usage?.cacheWrite);
export const outputTokens = (usage?: Usage): number | undefined => total(usage?.output, usage?.reasoning);
export const totalTokens = (usage?: Usage): number | undefined =>
  total(inputTokens(usage), outputTokens(usage), usage?.other);
