import { patch } from '../../model/json.js';
import type { ModelInfo } from '../../model/workspace.js';
import { KNOWN_MODELS } from './known-models.js';

/** What a model can do. It also serves as an entry of the chat's catalog. */
export interface ModelProfile extends ModelInfo {
  /** Empty if the model cannot think, or is unknown. */
  readonly thinkingLevels: readonly string[];
  /** Anthropic: tokens of thinking for each level. A model without them thinks adaptively. */
  readonly budgets?: Readonly<Record<string, number>>;
  /** Anthropic: the `thinking.type` that `off` sends. The default is `disabled`. */
  readonly offType?: 'disabled' | 'between_tools';
}

const SNAPSHOT_DATE = /-(\d{8}|\d{4}-\d\d-\d\d)$/;

/** A model's profile from the built-in table, with `overrides` on top. Nothing is guessed from part of a name. */
export function describeModel(id: string, overrides: Partial<ModelProfile> = {}): ModelProfile {
  const name = id.replace(SNAPSHOT_DATE, '');
  const known = KNOWN_MODELS.find(([names]) => names.includes(name))?.[1];
  const model = patch<ModelProfile>({ id, thinkingLevels: [], ...structuredClone(known) }, overrides);
  const { contextWindow, thinkingLevels, defaultThinkingLevel = '' } = model;
  if (contextWindow !== undefined && !(Number.isInteger(contextWindow) && contextWindow > 0)) {
    throw new RangeError(`The context window of ${id} must be a positive whole number.`);
  }
  if (thinkingLevels.includes(defaultThinkingLevel)) return model;
  if (overrides.defaultThinkingLevel) throw new RangeError(`${id} has no thinking level "${defaultThinkingLevel}".`);
  const usual = ['adaptive', 'medium'].find((level) => thinkingLevels.includes(level));
  return {
    ...model,
    defaultThinkingLevel: usual ?? thinkingLevels.find((level) => level !== 'off') ?? thinkingLevels[0],
  };
}
