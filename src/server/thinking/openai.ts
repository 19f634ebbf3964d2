import { resolveThinkingLevel, type ThinkingChoices } from './levels.js';
import type { ModelProfile } from './models.js';

// The two providers that OpenAI's SDK talks to. Both may reason by default, so `off` has to be said.

type Effort = 'none' | 'minimal' | 'low' | 'medium' | 'high' | 'xhigh' | 'max';

export interface OpenaiThinking {
  reasoning?: { effort?: Effort; summary?: 'auto' };
}

export interface DeepseekThinking {
  thinking?: { type: 'enabled' | 'disabled' };
  reasoning_effort?: Effort;
}

/** For the body of a Responses request. Chat Completions returns no thinking, and may refuse it beside tools. */
export function openaiThinking(model: ModelProfile, choices?: ThinkingChoices): OpenaiThinking {
  const level = resolveThinkingLevel(model, choices);
  if (!level) return {};
  if (level === 'off') return { reasoning: { effort: 'none' } };
  return { reasoning: { ...(level !== 'adaptive' && { effort: level as Effort }), summary: 'auto' } };
}

/** For the body of a Chat Completions request. */
export function deepseekThinking(model: ModelProfile, choices?: ThinkingChoices): DeepseekThinking {
  const level = resolveThinkingLevel(model, choices);
  if (!level) return {};
  if (level === 'off') return { thinking: { type: 'disabled' } };
  return { thinking: { type: 'enabled' }, ...(level !== 'adaptive' && { reasoning_effort: level as Effort }) };
}
