import type { RunHandle } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import type { Offer } from '../../model/workspace.js';
import { defaultFirst } from '../shared/default-first.js';
import { number, object, objects, required, text } from '../shared/read.js';
import { toWorkStatus } from './progress.js';
import { agentOf, isRoot, modelId, toSessionUpdate } from './sessions.js';
import type { Transport } from './transport.js';

const MAX_SESSIONS = 1000;

export async function listSessions(transport: Transport): Promise<void> {
  const params = { limit: 200, agentId: transport.options.agent, includeDerivedTitles: true, includeLastMessage: true };
  await transport.callIfOffered('sessions.subscribe', {});
  transport.translator.listing = { agentId: params.agentId?.toLowerCase() };
  for (let offset = 0; offset < MAX_SESSIONS;) {
    const reply = object(await transport.call('sessions.list', { ...params, offset: offset || undefined }));
    for (const info of objects(reply.sessions).filter(isRoot)) {
      transport.link.dispatch({ ...toSessionUpdate(info), sessionId: required(info, 'key') });
    }
    const next = number(reply.nextOffset) ?? 0;
    if (!reply.hasMore || next <= offset) return;
    offset = next;
  }
}

/** Only an admin may delete a session outright. Anyone who may write can archive it, and then delete that. */
export async function deleteSession(transport: Transport, key: string): Promise<void> {
  const { sessionId } = object(await transport.call('chat.history', { sessionKey: key, limit: 1 }));
  if (!sessionId) return;
  const archive = (archived: boolean) =>
    transport.call('sessions.patch', { key, archived, expectedSessionId: sessionId });
  await archive(true);
  await transport.call('sessions.delete', { key, archivedOnly: true }).catch(async (error: unknown) => {
    await archive(false);
    throw error;
  });
}

export async function closeSubagent(transport: Transport, child: string, sessionKey: string): Promise<void> {
  const { tasks } = object(await transport.call('tasks.list', { sessionKey, limit: 500 }));
  for (const { id: taskId, childSessionKey, status } of objects(tasks)) {
    if (childSessionKey !== child || toWorkStatus(status) !== 'running') continue;
    const { cancelled, reason } = object(await transport.call('tasks.cancel', { taskId }));
    if (!cancelled) throw new Error(text(reason) ?? 'The Gateway did not stop the subagent.');
  }
}

const levelsOf = ({ thinkingLevels }: JsonObject): string[] | undefined =>
  thinkingLevels ? objects(thinkingLevels).flatMap(({ id }) => text(id) ?? []) : undefined;

const toOffer = (agent: JsonObject): Offer => ({
  id: required(agent, 'id'),
  label: text(agent.name ?? object(agent.identity).name),
});

export async function loadCatalog(transport: Transport, { sessionId, dispatch }: RunHandle): Promise<void> {
  const listed = object(await transport.call('agents.list', {}));
  const agents = objects(listed.agents);
  const defaultId = transport.options.agent?.toLowerCase() ?? text(listed.defaultId);
  const agentId = agentOf(sessionId) ?? defaultId;
  const agent = agents.find(({ id }) => id === agentId) ?? {};
  const [models, commands] = await Promise.all([
    // Older Gateways take no agent here, and newer ones need it only if they have several.
    transport.callIfOffered('models.list', { agentId: listed.selectionRequired ? agentId : undefined }),
    transport.callIfOffered('commands.list', { agentId, scope: 'text', includeArgs: false }),
  ]);
  dispatch({
    type: 'catalog',
    agents: defaultFirst(agents.map(toOffer), defaultId),
    defaultModel: transport.options.model ?? text(object(agent.model).primary),
    thinkingLevels: levelsOf(agent),
    models: objects(object(models).models)
      .filter(({ available }) => available !== false)
      .map((model) => ({
        id: modelId(model.provider, required(model, 'id'))!,
        label: text(model.name),
        provider: text(model.provider),
        contextWindow: number(model.contextWindow),
        thinkingLevels: levelsOf(model),
        defaultThinkingLevel: text(model.thinkingDefault),
      })),
    commands: objects(object(commands).commands).map((command) => ({
      id: required(command, 'name'),
      description: text(command.description),
    })),
  });
}
