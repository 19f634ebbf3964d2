import type { AdapterSettings, AgentAdapter, OutgoingMessage, RunHandle } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import type { SessionState } from '../../model/state.js';
import { SendQueue } from '../shared/send-queue.js';
import { namesFrom, type NetaclawNames } from './names.js';
import type { NetaclawOptions, NetaclawRoutes } from './options.js';
import { readId } from './records.js';
import { hasServerId } from './translator.js';
import { Transport } from './transport.js';

export type { NetaclawNames, NetaclawOptions, NetaclawRoutes };

const LEVELS = ['off', 'minimal', 'low', 'medium', 'high', 'adaptive'];
const OFFERED_LEVELS = ['off', 'low', 'medium', 'high'];

function toChat({ text, agent, thinkingLevel, files }: OutgoingMessage, names: NetaclawNames, id?: string): JsonObject {
  return {
    type: names.chat,
    [names.contentField]: text,
    [names.sessionField]: id,
    [names.agentField]: agent,
    [names.levelField]: thinkingLevel,
    [names.attachmentsField]: files?.map(({ name, mediaType, url }) => ({ name, mediaType, url })),
  };
}

/** A client of a NetaClaw gateway. */
export function createAdapter(settings: AdapterSettings<NetaclawOptions>): AgentAdapter {
  const { routes = {}, agent, thinkingLevels = OFFERED_LEVELS, ...options } = settings.options ?? {};
  const names = namesFrom(options.names);
  if (!names.approvalRequest !== !names.approvalAnswer)
    throw new AgentError('configuration', '"names" must have both "approvalRequest" and "approvalAnswer", or neither.');
  /** Levels that the server has had nowhere to store yet. */
  const unstored = new WeakMap<SessionState, string>();
  let transport: Transport;
  const prompts = new SendQueue();

  const setLevel = (level: string): Promise<void> => transport.command({ type: 'set_thinking_level', data: { level } });

  function storeLevel(session: SessionState): void {
    const level = unstored.get(session);
    if (!level || transport.prompted !== session || !hasServerId(session)) return;
    unstored.delete(session);
    // The prompt has carried the level too, so losing this costs nothing now.
    setLevel(level).catch(() => {});
  }

  async function send(message: OutgoingMessage, { session, state, dispatch }: RunHandle): Promise<void> {
    const { translator, watch } = transport;
    const level = message.thinkingLevel;
    const known = new Set([...LEVELS, ...(state.catalog.get().thinkingLevels ?? [])]);
    if (level && !known.has(level)) {
      throw new AgentError('configuration', `The thinking level must be one of: ${[...known].join(', ')}.`);
    }
    await transport.ready();
    const id = hasServerId(session) ? session.id : undefined;
    translator.checkPrompt(session);
    // The command names no session, so it must not go out while the server would take it for another.
    const { prompted } = transport;
    if (level && (!prompted || prompted === session)) await setLevel(level);
    const chosen = message.agent ?? session.info.get().agent ?? agent;
    await transport.command(toChat({ ...message, agent: chosen }, names, id), (reply) => {
      transport.prompted = session;
      if (level && (prompted !== session || !id)) unstored.set(session, level);
      translator.prompted(session, readId(reply[names.sessionField]));
      dispatch({ type: 'session.update', thinkingLevel: level, agent: chosen });
      storeLevel(session);
      watch.heard(session);
    });
  }

  async function tell(type: string, { session }: RunHandle, data?: JsonObject): Promise<void> {
    await prompts.settled;
    await transport.ready();
    await transport.command({ type, [names.sessionField]: hasServerId(session) ? session.id : undefined, data });
  }

  async function change(route: 'rename' | 'delete', { session }: RunHandle, body?: { title: string }): Promise<void> {
    if (hasServerId(session)) await transport.call(route, session.id, body);
  }

  async function loadCatalog(): Promise<void> {
    const [{ restoreCatalog }, reply] = await Promise.all([import('./restore.js'), transport.call('catalog')]);
    restoreCatalog(transport.translator, reply, agent);
  }

  return {
    accept: '*/*',
    connect(link) {
      transport = new Transport(settings, names, link, storeLevel);
      if (!link.state.catalog.get().thinkingLevels) link.dispatch({ type: 'catalog', thinkingLevels });
      return Promise.resolve();
    },
    send: (message, run) => prompts.add(() => send(message, run)),
    ...(names.stop && { stop: (run) => tell(names.stop, run) }),
    ...(names.approvalAnswer && { answerApproval: (answer, run) => tell(names.approvalAnswer, run, { ...answer }) }),
    ...(routes.history && { loadSession: ({ session }) => transport.load(session) }),
    ...(routes.sessions && { listSessions: () => transport.list() }),
    ...(routes.rename && { renameSession: (title, run) => change('rename', run, { title }) }),
    ...(routes.delete && { deleteSession: (run) => change('delete', run) }),
    ...(routes.catalog && { loadCatalog }),
  };
}
