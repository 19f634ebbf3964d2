import type { ModelProfile } from './models.js';

type Traits = Omit<ModelProfile, 'id'>;

const TO_HIGH = ['low', 'medium', 'high'];
const TO_XHIGH = [...TO_HIGH, 'xhigh'];
const TO_MAX = [...TO_XHIGH, 'max'];

export const BUDGETS = { minimal: 2000, low: 4000, medium: 8000, high: 16_000 };

const claude = (levels: string[]): Traits => ({
  provider: 'anthropic',
  thinkingLevels: [...levels, 'adaptive'],
  contextWindow: 1_000_000,
});

const gpt = (thinkingLevels: string[], contextWindow: number): Traits => ({
  provider: 'openai',
  thinkingLevels,
  contextWindow,
});

const deepseek = (thinkingLevels: string[]): Traits => ({
  provider: 'deepseek',
  thinkingLevels,
  defaultThinkingLevel: 'high',
  contextWindow: 1_000_000,
});

/** As of January 2027, from the vendors' SDKs and docs and the catalog of `@earendil-works/pi-ai` 1.11.0. */
export const KNOWN_MODELS: readonly (readonly [names: string[], traits: Traits])[] = [
  [
    ['claude-haiku-4-5', 'claude-opus-4-5'],
    {
      provider: 'anthropic',
      thinkingLevels: ['off', ...Object.keys(BUDGETS)],
      budgets: BUDGETS,
      contextWindow: 200_000,
    },
  ],
  [['claude-opus-4-6', 'claude-sonnet-4-6'], claude(['off', ...TO_HIGH, 'max'])],
  [
    ['claude-opus-4-7', 'claude-opus-4-8', 'claude-opus-5', 'claude-sonnet-5', 'claude-haiku-5-5'],
    claude(['off', ...TO_MAX]),
  ],
  [['claude-sonnet-5-5'], { ...claude(['off', ...TO_MAX]), offType: 'between_tools' }],
  [['claude-opus-5-5', 'claude-opus-5-6', 'claude-sonnet-5-6'], claude(TO_MAX)],
  [['claude-fable-5', 'claude-fable-5-1', 'claude-fable-5-2'], claude(TO_MAX)],

  [['gpt-4o', 'gpt-4o-mini'], gpt([], 128_000)],
  [['gpt-4.1', 'gpt-4.1-mini'], gpt([], 1_047_576)],
  [['o4-mini'], { provider: 'openai', thinkingLevels: TO_HIGH }],
  [['gpt-5.1'], gpt(['off', ...TO_HIGH], 400_000)],
  [['gpt-5.2', 'gpt-5.3-codex', 'gpt-5.4-mini', 'gpt-5.4-nano'], gpt(['off', ...TO_XHIGH], 400_000)],
  [['gpt-5.4', 'gpt-5.5'], gpt(['off', ...TO_XHIGH], 272_000)],
  [['gpt-5.4-pro', 'gpt-5.5-pro'], gpt(['medium', 'high', 'xhigh'], 1_050_000)],
  [['gpt-5.6-luna', 'gpt-5.6-sol', 'gpt-5.6-terra', 'gpt-6-luna', 'gpt-6-sol'], gpt(['off', ...TO_MAX], 272_000)],
  [
    ['gpt-6-astra', 'gpt-6.1-sol', 'gpt-6.1-terra', 'gpt-6.2-astra', 'gpt-6.2-sol', 'gpt-6.3-astra'],
    gpt(TO_MAX, 272_000),
  ],

  [['deepseek-flash'], deepseek(['off', 'low', 'high', 'max'])],
  [['deepseek-v4-pro'], deepseek(['off', 'high', 'max'])],
];
