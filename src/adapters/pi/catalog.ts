import type { JsonObject } from '../../model/json.js';
import type { Catalog, ModelInfo } from '../../model/workspace.js';
import { number, object, objects, required, text } from '../shared/read.js';
import { modelId } from './upstream.js';

const USUAL_LEVELS = ['off', 'minimal', 'low', 'medium', 'high'];

/** pi's rule: a model's map takes a level away with `null`, and must name the two highest to have them. */
function levelsOf({ reasoning, thinkingLevelMap }: JsonObject): string[] {
  const map = object(thinkingLevelMap);
  const highest = ['xhigh', 'max'].filter((level) => level in map);
  return reasoning ? [...USUAL_LEVELS, ...highest].filter((level) => map[level] !== null) : [];
}

const toModel = (model: JsonObject): ModelInfo => ({
  id: modelId(model) ?? '',
  label: text(model.name),
  provider: text(model.provider),
  contextWindow: number(model.contextWindow),
  thinkingLevels: levelsOf(model),
});

export const toCatalog = ({ models, model, commands }: JsonObject): Catalog => ({
  models: objects(models).map(toModel),
  defaultModel: modelId(object(model)),
  commands: objects(commands).map((offer) => ({ id: required(offer, 'name'), description: text(offer.description) })),
});
