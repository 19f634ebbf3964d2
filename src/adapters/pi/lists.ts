import type { AdapterLink } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import type { ModelInfo } from '../../model/workspace.js';
import { number, object, objects, required, text } from '../shared/read.js';
import { dropUnlisted, storedRoots } from '../shared/stored-sessions.js';
import { toTime } from './messages.js';
import type { Transport } from './transport.js';
import { modelId } from './upstream.js';

const USUAL_LEVELS = ['off', 'minimal', 'low', 'medium', 'high'];

/** pi's rule: a model's map takes a level away with `null`, and must name the two highest to have them. */
function levelsOf({ reasoning, thinkingLevelMap }: JsonObject): string[] {
  const map = object(thinkingLevelMap);
  const highest = ['xhigh', 'max'].filter((level) => level in map);
  return reasoning ? [...USUAL_LEVELS, ...highest].filter((level) => map[level] !== null) : [];
}

function toModel(model: JsonObject, initialLevel: unknown): ModelInfo {
  const thinkingLevels = levelsOf(model);
  return {
    id: modelId(model) ?? '',
    label: text(model.name),
    provider: text(model.provider),
    contextWindow: number(model.contextWindow),
    thinkingLevels,
    defaultThinkingLevel: thinkingLevels.find((level) => level === initialLevel),
  };
}

export async function loadCatalog(transport: Transport, { dispatch }: AdapterLink): Promise<void> {
  const { models, model, thinkingLevel, commands } = await transport.call({ type: 'get_catalog' });
  dispatch({
    type: 'catalog',
    models: objects(models).map((offer) => toModel(offer, thinkingLevel)),
    defaultModel: modelId(object(model)),
    commands: objects(commands).map((offer) => ({ id: required(offer, 'name'), description: text(offer.description) })),
  });
}

export async function listSessions(transport: Transport, link: AdapterLink): Promise<void> {
  const known = storedRoots(link.state);
  const { sessions, openId, running } = await transport.call({ type: 'list_sessions' });
  const rows = objects(sessions);
  for (const row of rows) {
    link.dispatch({
      type: 'session.update',
      sessionId: required(row, 'id'),
      title: text(row.title),
      model: modelId(object(row.model)),
      createdAt: toTime(row.createdAt),
      updatedAt: toTime(row.updatedAt),
    });
  }
  // The open session may have no file yet.
  dropUnlisted(link, known, [openId, ...rows.map(({ id }) => id)]);
  // So that a list can show that it is running, or waits for the user.
  if (running && typeof openId === 'string') await transport.follow(link.state.session(openId));
}
