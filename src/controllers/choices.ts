import { patch } from '../model/json.js';
import type { Connection } from '../model/records.js';
import type { SessionState } from '../model/state.js';
import type { Catalog, Choices } from '../model/workspace.js';
import type { AgentController } from './agent-controller.js';
import { choicesOf } from './prompt-extras.js';

/** For each connection that has been asked for its catalog: its state when that failed, if it did. */
const asked = new WeakMap<AbortSignal, Connection | undefined>();

/** The catalog, fetched once for each connection. A fetch that failed is repeated when the link comes back. */
export function catalogOf(controller: AgentController | undefined): Catalog {
  if (!controller) return {};
  const { signal, state } = controller;
  const connection = state.connection.get();
  const isDue = !asked.has(signal) || (asked.get(signal) ?? connection) !== connection;
  if (isDue && connection.status === 'online' && controller.can('loadCatalog')) {
    asked.set(signal, undefined);
    void controller.loadCatalog().then((done) => done || asked.set(signal, state.connection.get()));
  }
  return state.catalog.get();
}

/** The user's pick, or else what the backend says that the session has. */
export const inForce = (session: SessionState | undefined, name: keyof Choices): string | undefined =>
  session && (choicesOf(session)?.[name] ?? session.info.get()[name]);

export const modelInForce = (session: SessionState | undefined, catalog: Catalog): string | undefined =>
  inForce(session, 'model') ?? catalog.defaultModel;

/** The thinking levels of a model, and the one that it starts with. */
export function levelsOf(
  catalog: Catalog,
  modelId: string | undefined,
): { levels: readonly string[]; initial?: string } {
  const model = catalog.models?.find(({ id }) => id === modelId);
  return { levels: model?.thinkingLevels ?? catalog.thinkingLevels ?? [], initial: model?.defaultThinkingLevel };
}

/** Keeps picks for a session. One that is `undefined` is dropped. */
export function choose(session: SessionState, picks: Choices): void {
  session.memory.set('choices', patch({}, { ...choicesOf(session), ...picks }));
}

/** Picks a model. A thinking level that it lacks gives way to its own. */
export function chooseModel(session: SessionState, catalog: Catalog, model: string): void {
  const { levels, initial = levels[0] } = levelsOf(catalog, model);
  const level = inForce(session, 'thinkingLevel');
  choose(session, !level || levels.includes(level) ? { model } : { model, thinkingLevel: initial });
}
