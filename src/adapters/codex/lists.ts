import type { JsonObject } from '../../model/json.js';
import type { Choices, ModelInfo } from '../../model/workspace.js';
import { object, objects, required, text } from '../shared/read.js';
import { dropUnlisted, storedRoots } from '../shared/stored-sessions.js';
import { MODES } from './send.js';
import type { Transport } from './transport.js';

const MAX_PAGES = 10;
const PAGE_SIZE = 100;

async function listAll(server: Transport, method: string, params: JsonObject = {}) {
  const rows: JsonObject[] = [];
  let cursor: string | undefined;
  for (let pages = 0; pages === 0 || (cursor && pages < MAX_PAGES); pages++) {
    const { data, nextCursor } = await server.call(method, { ...params, cursor, limit: PAGE_SIZE });
    rows.push(...objects(data));
    cursor = text(nextCursor);
  }
  return { rows, isWhole: !cursor };
}

export async function listSessions(server: Transport): Promise<void> {
  const known = storedRoots(server.link.state);
  const { rows, isWhole } = await listAll(server, 'thread/list', { sortKey: 'updated_at' });
  const idOf = (row: JsonObject): string => required(row, 'id');
  for (const row of rows) server.translator.thread(idOf(row)).describe(row);
  if (isWhole) dropUnlisted(server.link, known, rows.map(idOf));
  // So that a list can show which are running, and which wait for the user.
  await server.follow(rows.filter(({ status }) => object(status).type === 'active').map(idOf));
}

function toModel(model: JsonObject, effort: string | undefined): ModelInfo {
  const levels = objects(model.supportedReasoningEfforts).map((option) => required(option, 'reasoningEffort'));
  return {
    id: required(model, 'model'),
    label: text(model.displayName),
    thinkingLevels: levels,
    defaultThinkingLevel: levels.find((level) => level === effort) ?? text(model.defaultReasoningEffort),
  };
}

export async function loadCatalog(server: Transport, { model, agent, thinkingLevel }: Choices): Promise<void> {
  const [{ rows }, reply] = await Promise.all([listAll(server, 'model/list'), server.call('config/read', {})]);
  const config = object(reply.config);
  const models = rows.map((row) => toModel(row, thinkingLevel ?? text(config.model_reasoning_effort)));
  // The list takes no account of the configured model, which may be another provider's.
  const defaultModel = model ?? text(config.model ?? rows.find(({ isDefault }) => isDefault)?.model);
  if (defaultModel && !models.some(({ id }) => id === defaultModel)) models.unshift({ id: defaultModel });
  // The elements take the first for the default.
  const agents = (agent === 'plan' ? MODES.toReversed() : MODES).map((id) => ({ id }));
  server.link.dispatch({ type: 'catalog', models, defaultModel, agents });
}
