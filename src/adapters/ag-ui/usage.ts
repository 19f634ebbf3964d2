import type { RunHandle } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { addUsage, totalTokens, type Usage } from '../../model/usage.js';
import { fromNestedUsage } from '../shared/nested-usage.js';
import { number, text } from '../shared/read.js';

function toUsage(entry: JsonObject): Usage | undefined {
  const counts = fromNestedUsage({
    input: number(entry.inputTokens),
    output: number(entry.outputTokens),
    total: number(entry.totalTokens),
    reasoning: number(entry.reasoningTokens),
    cacheRead: number(entry.cachedInputTokens),
    cacheWrite: number(entry.cacheWriteInputTokens),
  });
  return counts && { ...counts, calls: 1 };
}

/** Adds what a run has used to its last message. One that `ranTools` made several model calls. */
export function showUsage(
  { session, dispatch }: RunHandle,
  entries: readonly JsonObject[],
  ranTools: boolean,
  max?: number,
): void {
  const usage = entries.reduce<Usage | undefined>((sum, entry) => addUsage(sum, toUsage(entry)), undefined);
  const last = session.messages.last?.info.get();
  if (!usage || !last) return;
  const model = text(entries[0]?.model);
  dispatch({ type: 'message.update', messageId: last.id, model, usage: addUsage(last.usage, usage) });
  // The sum over several model calls says nothing of how full the window is.
  if (entries.length > 1 || ranTools) return;
  dispatch({ type: 'usage.update', context: { used: totalTokens(usage), max, estimated: true } });
}
