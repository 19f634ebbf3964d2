import type { Json } from '../../model/json.js';
import type { Catalog, ModelInfo, Offer } from '../../model/workspace.js';
import { number, object, objects, required, text } from '../shared/read.js';
import type { Transport } from './transport.js';

/** What the server calls the absence of a variant. */
const NO_VARIANT = 'default';

/** Picks what a chat shows, since a provider's record also holds its API key. */
export const toModels = (providers: unknown, thinkingLevel = NO_VARIANT): ModelInfo[] =>
  objects(providers).flatMap((provider) =>
    Object.entries(object(provider.models)).map(([id, details]) => {
      const { name, limit, variants } = object(details);
      const levels = Object.keys(object(variants));
      return {
        id: `${text(provider.id)}/${id}`,
        label: text(name),
        provider: text(provider.name),
        contextWindow: number(object(limit).context) || undefined,
        ...(levels.length > 0 && {
          thinkingLevels: [...new Set([NO_VARIANT, ...levels])],
          defaultThinkingLevel: levels.includes(thinkingLevel) ? thinkingLevel : NO_VARIANT,
        }),
      };
    }),
  );

const toOffers = (reply: Json | undefined): Offer[] =>
  objects(reply)
    .filter(({ hidden, mode }) => !hidden && mode !== 'subagent')
    .map((offer) => ({ id: required(offer, 'name'), description: text(offer.description) }));

export async function fetchOffers(server: Transport): Promise<Catalog> {
  const [agents, commands] = await Promise.all([server.call('/agent'), server.call('/command')]);
  // The elements take the first agent for the default. The server lists its own first, but the host's wins.
  const isDefault = ({ id }: Offer): number => Number(id === server.options.agent);
  return { agents: toOffers(agents).sort((a, b) => isDefault(b) - isDefault(a)), commands: toOffers(commands) };
}

async function fetchModels(server: Transport): Promise<Catalog> {
  const { models, model, thinkingLevel, contextWindow } = server.options;
  if (models ?? contextWindow) return { models, defaultModel: model };
  // A portal may well block these routes. There is then no choice of model.
  const read = (route: string) => server.call(route).then(object, () => object(undefined));
  const [{ providers }, config] = await Promise.all([read(server.modelsRoute), model ? { model } : read('/config')]);
  return { models: providers ? toModels(providers, thinkingLevel) : undefined, defaultModel: text(config.model) };
}

export async function loadCatalog(server: Transport): Promise<void> {
  const [offers, models] = await Promise.all([fetchOffers(server), fetchModels(server)]);
  server.link.dispatch({ type: 'catalog', ...offers, ...models });
}
