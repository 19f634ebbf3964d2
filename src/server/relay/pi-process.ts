import { dirname, resolve } from 'node:path';
import { branchOf } from '../../model/branch.js';
import type { Json, JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { object, objects } from './fields.js';
import { PiBacklog } from './pi-backlog.js';
import { lastOf, pageOf, PiSessions, titleOf } from './pi-sessions.js';
import type { Backend } from './policy.js';

/** A model without its address and headers, which may hold keys. */
export function publicModel(model: Json | undefined): JsonObject {
  const { id, name, provider, contextWindow, reasoning, thinkingLevelMap } = object(model);
  return { id, name, provider, contextWindow, reasoning, thinkingLevelMap };
}

/** A pi process. It has one session open at a time, and opening another would abort its run. */
export class PiProcess {
  readonly sessions: PiSessions;
  backlog = new PiBacklog();
  /** The open session, which its events do not name. */
  sessionId?: Json;
  /** Commands for the open session that have had no reply yet. */
  busy = 0;
  isSwitching = false;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly backend: Backend) {
    this.sessions = new PiSessions(backend.directory);
  }

  async call(command: JsonObject): Promise<JsonObject> {
    const { success, data, error } = await this.backend.request(command);
    if (!success) throw new AgentError('http', typeof error === 'string' ? error : 'pi refused the command.');
    return object(data);
  }

  /** For a command that replies at once, or that an older pi refuses without an id. Gives its data, and the state. */
  async tryCall(command: JsonObject): Promise<[JsonObject | undefined, JsonObject]> {
    let data: JsonObject | undefined;
    void this.backend.request(command).then((reply) => (data = reply.success ? object(reply.data) : undefined));
    const state = await this.state();
    return [data, state];
  }

  async state(): Promise<JsonObject> {
    const state = await this.call({ type: 'get_state' });
    const { sessionId, sessionFile } = state;
    this.sessionId = sessionId;
    if (typeof sessionFile === 'string') this.sessions.folder ??= dirname(resolve(this.backend.directory, sessionFile));
    return state;
  }

  /** Runs `task` while no other opens or reads a session. */
  exclusively<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#turn.then(task);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** Opens a session, or with no id a new one. */
  async open(id?: string): Promise<void> {
    const state = await this.state();
    if (id === state.sessionId) return;
    const sessionPath = id === undefined ? undefined : (await this.sessions.open(id)).file;
    if (this.busy || this.#isRunning(state) || this.backend.openRequests.size) {
      throw new AgentError('http', 'pi is still at work, and runs one conversation at a time. Wait, or stop it.');
    }
    this.isSwitching = true;
    const command = { type: sessionPath ? 'switch_session' : 'new_session', sessionPath };
    const { cancelled } = await this.call(command).finally(() => (this.isSwitching = false));
    if (cancelled) throw new AgentError('forbidden', 'An extension of pi refused to leave the open session.');
    this.backlog = new PiBacklog();
    await this.state();
  }

  async list(): Promise<JsonObject> {
    const sessions = await this.sessions.list();
    const state = await this.state();
    return { sessions, openId: state.sessionId, running: this.#isRunning(state) };
  }

  async remove(id: string): Promise<void> {
    if (id !== this.sessionId) return this.sessions.remove(id);
    await this.open();
    // pi writes no file until something has been said.
    if ((await this.sessions.list()).some((session) => session.id === id)) await this.sessions.remove(id);
  }

  /** A page of history. For the open session, no event comes between what `live` holds and this reply. */
  async snapshot(id: string, limit: number, before?: Json): Promise<JsonObject> {
    while (id === this.sessionId) {
      const { version } = this.backlog;
      const [stored, state] = await this.tryCall({ type: 'get_entries' });
      // An older pi has no such command, and writes no file before its first answer.
      const entries = stored ? objects(stored.entries) : await this.#entriesOnDisk(id, state);
      if (version !== this.backlog.version || id !== state.sessionId) continue;
      return {
        ...pageOf(branchOf(entries, stored?.leafId), limit, before),
        sessionId: id,
        sessionName: state.sessionName ?? titleOf(entries),
        model: publicModel(state.model),
        thinkingLevel: state.thinkingLevel,
        running: this.#isRunning(state),
        live: this.backlog.frames(),
      };
    }
    const { entries } = await this.sessions.open(id);
    const branch = branchOf(entries);
    const { provider, modelId } = lastOf(branch, 'model_change');
    const { models } = await this.call({ type: 'get_available_models' });
    return {
      ...pageOf(branch, limit, before),
      sessionId: id,
      sessionName: titleOf(entries),
      model: publicModel(objects(models).find((model) => model.provider === provider && model.id === modelId)),
      thinkingLevel: lastOf(branch, 'thinking_level_change').thinkingLevel,
      live: new PiBacklog().frames(),
    };
  }

  #isRunning({ isStreaming, isCompacting }: JsonObject): boolean {
    return !!(isStreaming || isCompacting) || this.backlog.awaitsRetry;
  }

  async #entriesOnDisk(id: string, state: JsonObject): Promise<JsonObject[]> {
    try {
      return (await this.sessions.open(id)).entries;
    } catch (error) {
      if (!(error instanceof AgentError) || id !== state.sessionId) throw error;
      const { messages } = await this.call({ type: 'get_messages' });
      return objects(messages).map((message, at) => ({ type: 'message', id: `${at}`, parentId: `${at - 1}`, message }));
    }
  }
}
