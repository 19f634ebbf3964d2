import type { JsonObject } from '../../model/json.js';
import { fromNestedUsage } from '../shared/nested-usage.js';
import { number, object, text } from '../shared/read.js';
import type { MetadataReading } from './options.js';

/** The names that servers most often choose. The protocol has none. */
export function readCommonMetadata(metadata: JsonObject): MetadataReading {
  const counts = object(metadata.totalUsage ?? metadata.usage);
  const input = object(counts.inputTokenDetails);
  const usage = fromNestedUsage({
    input: number(counts.inputTokens),
    output: number(counts.outputTokens),
    total: number(counts.totalTokens ?? metadata.totalTokens),
    cacheRead: number(input.cacheReadTokens),
    cacheWrite: number(input.cacheWriteTokens),
    reasoning: number(object(counts.outputTokenDetails).reasoningTokens),
  });
  return { usage, model: text(metadata.model) };
}
