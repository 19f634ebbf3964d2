import { BUDGETS } from './known-models.js';
import { EFFORT_ORDER, resolveThinkingLevel, type ThinkingChoices } from './levels.js';
import { describeModel, type ModelProfile } from './models.js';

type Effort = 'low' | 'medium' | 'high' | 'xhigh' | 'max';

export interface AnthropicThinking {
  /** For the body of a Messages request. Send no `temperature` with it. */
  readonly params: {
    max_tokens: number;
    thinking?:
      | { type: 'adaptive'; display: 'summarized' }
      | { type: 'enabled'; budget_tokens: number; display: 'summarized' }
      | { type: 'disabled' }
      | { type: 'between_tools' };
    output_config?: { effort: Effort };
  };
  readonly headers: Record<string, string>;
}

/** Thinking counts against it. The SDK refuses much more than this unless the request streams. */
const DEFAULT_MAX_TOKENS = 21_000;
const MIN_BUDGET = 1024;
const ROOM_FOR_ANSWER = 4096;
/** Some models otherwise return thinking blocks with no text. */
const display = 'summarized';

export function anthropicThinking(
  model: ModelProfile,
  choices?: ThinkingChoices,
  maxTokens = DEFAULT_MAX_TOKENS,
): AnthropicThinking {
  const level = resolveThinkingLevel(model, choices);
  const params = { max_tokens: maxTokens };
  if (!level) return { params, headers: {} };
  // Newer models think unless told not to.
  if (level === 'off') return { params: { ...params, thinking: { type: model.offType ?? 'disabled' } }, headers: {} };
  if (!model.budgets) {
    const effort = (level === 'minimal' ? 'low' : level) as Effort;
    const config = level === 'adaptive' ? {} : { output_config: { effort } };
    return { params: { ...params, thinking: { type: 'adaptive', display }, ...config }, headers: {} };
  }
  const budget = model.budgets[level] ?? 0;
  if (!Number.isInteger(budget) || budget < MIN_BUDGET) {
    throw new RangeError(`${model.id} needs a budget of at least ${MIN_BUDGET} tokens for "${level}".`);
  }
  return {
    params: {
      max_tokens: Math.max(maxTokens, budget + ROOM_FOR_ANSWER),
      thinking: { type: 'enabled', budget_tokens: budget, display },
    },
    headers: { 'anthropic-beta': 'interleaved-thinking-2025-05-14' },
  };
}

type Support<Name extends string> = { readonly [Key in Name]?: { readonly supported: boolean } | null };

/** What we read of a reply from Anthropic's Models API. */
export interface AnthropicModel {
  readonly id: string;
  readonly max_input_tokens: number | null;
  readonly capabilities: {
    readonly thinking: { readonly types: Support<'adaptive' | 'enabled' | 'disabled' | 'between_tools'> };
    readonly effort: Support<Effort>;
  } | null;
}

/** A profile from what Anthropic says of a model, which unlike the built-in table does not age. */
export function fromAnthropicModel({ id, max_input_tokens, capabilities }: AnthropicModel): ModelProfile {
  const basics = { provider: 'anthropic', contextWindow: max_input_tokens || undefined };
  if (!capabilities) return describeModel(id, basics);
  const { adaptive, enabled, disabled, between_tools } = capabilities.thinking.types;
  const efforts = EFFORT_ORDER.filter((level) => capabilities.effort[level as Effort]?.supported);
  const budgeted = !adaptive?.supported && enabled?.supported;
  const levels = adaptive?.supported ? [...efforts, 'adaptive'] : budgeted ? Object.keys(BUDGETS) : [];
  const hasOff = levels.length && (disabled?.supported || between_tools?.supported);
  return {
    ...describeModel(id, { ...basics, thinkingLevels: hasOff ? ['off', ...levels] : levels }),
    budgets: budgeted ? { ...BUDGETS } : undefined,
    offType: disabled?.supported ? 'disabled' : 'between_tools',
  };
}
