import type { Usage } from '../../model/usage.js';

/** Counts where the cache is inside `input` and reasoning inside `output`, as counts that do not overlap. */
export function fromNestedUsage({ input, output, total, ...inner }: Usage & { total?: number }): Usage | undefined {
  if (input === undefined && output === undefined) return total === undefined ? undefined : { other: total };
  const { cacheRead = 0, cacheWrite = 0, reasoning = 0 } = inner;
  return {
    ...inner,
    input: input && Math.max(0, input - cacheRead - cacheWrite),
    output: output && Math.max(0, output - reasoning),
  };
}
