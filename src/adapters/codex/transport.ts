import type { AdapterLink, AdapterSettings } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { AgentError, toProblem } from '../../model/problem.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { object, objects, text } from '../shared/read.js';
import { RelayClient } from '../shared/relay.js';
import { fitPage, withRoomForFiles } from '../shared/relay-frames.js';
import { RunWatch } from '../shared/run-watch.js';
import { storedRoots } from '../shared/stored-sessions.js';
import { restoreTurns } from './history.js';
import type { CodexOptions } from './options.js';
import { requestId } from './requests.js';
import type { Thread } from './thread.js';
import { Translator, isLinkLost } from './translator.js';

/** Codex gives nearly every refusal the code -32600, so only the words tell that a thread is unknown. */
const UNKNOWN_THREAD = /thread not found|no rollout found/i;

const NO_TURNS_YET = 'not materialized yet';

/** One connection to Codex through the relay, which keeps the threads on record up to date. */
export class Transport {
  readonly translator: Translator;
  readonly #relay: RelayClient;
  readonly #pageSize: number;

  constructor(
    settings: AdapterSettings<CodexOptions>,
    readonly link: AdapterLink,
  ) {
    const options = settings.options ?? {};
    const hooks = {
      // The stream does not tell a child's nickname. Its card does without one if this fails.
      onSpawned: (child: Thread) => void this.#read(child).catch(() => {}),
      onStale: (thread: Thread) => void this.#reload(thread).catch(() => {}),
    };
    this.#pageSize = options.pageSize ?? 25;
    this.translator = new Translator(link, hooks, new RunWatch(link, options, (session) => this.#poll(session)));
    this.#relay = new RelayClient(link, withRoomForFiles(settings), {
      backend: 'codex',
      onOpen: ({ resumed }) => (resumed ? this.#catchUp() : undefined),
      onFrame: (frame) => this.translator.frame(frame),
      onSettled: (id) => this.translator.settle(id),
    });
  }

  async call(method: string, params: JsonObject): Promise<JsonObject> {
    const { result, error } = await this.#relay.request({ method, params });
    if (!error) return object(result);
    const message = text(object(error).message) ?? `${method} failed.`;
    throw UNKNOWN_THREAD.test(message) ? new AgentError('not-found', message) : new Error(message);
  }

  /** As `call`, for a method that needs its thread in memory, which it is not after a restart. */
  async callLoaded(thread: Thread, method: string, params: JsonObject = {}): Promise<JsonObject> {
    const call = (): Promise<JsonObject> => this.call(method, { ...params, threadId: thread.id });
    return call().catch(async (error: unknown) => {
      if (toProblem(error).code !== 'not-found') throw error;
      await this.#resume(thread);
      return call();
    });
  }

  /** Answers the open request that the elements know by `id`. */
  async answer(threadId: string, id: string, toResult: (request: JsonObject) => JsonObject): Promise<void> {
    const find = (): JsonObject | undefined =>
      this.translator.requestsOf(threadId).find((open) => requestId(open) === id);
    await this.#relay.whenOnline();
    // A connection that has just opened has told of all open requests by the time of its first reply.
    if (!find()) await this.call('thread/read', { threadId });
    const request = find();
    if (!request) throw new AgentError('not-found', 'That request is no longer open.');
    await this.#relay.answer({ id: request.id, result: toResult(request) });
  }

  async load(thread: Thread): Promise<void> {
    const children = await this.translator.followAfter(thread, async () => {
      // Resuming brings the usage. It would also wake a closed subagent, and fails for a thread that is open elsewhere.
      if (thread.session.parent.get()) await this.#read(thread);
      else
        await this.#resume(thread).catch((error: Error) =>
          isLinkLost(error) ? Promise.reject(error) : this.#read(thread),
        );
      return this.#fetchTurns(thread);
    });
    // Only a child's own history tells that it failed, or what it answered.
    await this.follow([...children, ...thread.session.subagents.ids]);
  }

  async loadOlder(thread: Thread, cursor: string): Promise<void> {
    await this.follow(await this.#fetchTurns(thread, cursor));
  }

  /** Loads those of the threads that are not followed yet. */
  async follow(ids: string[]): Promise<void> {
    const threads = [...new Set(ids)].map((id) => this.translator.thread(id));
    await Promise.all(
      threads.filter((thread) => !this.translator.followed.has(thread)).map((thread) => this.#reload(thread)),
    );
  }

  async #resume(thread: Thread): Promise<void> {
    const settings = await this.call('thread/resume', { threadId: thread.id, excludeTurns: true });
    thread.describe({ ...object(settings.thread), ...settings });
  }

  async #read(thread: Thread): Promise<JsonObject> {
    const info = object((await this.call('thread/read', { threadId: thread.id })).thread);
    thread.describe(info);
    return info;
  }

  async #fetchTurns(thread: Thread, cursor?: string): Promise<string[]> {
    // Any other view leaves out reasoning and tools.
    const params = { threadId: thread.id, cursor, itemsView: 'full' };
    const page = fitPage(this.#pageSize, (limit) => this.call('thread/turns/list', { ...params, limit }));
    const { data, nextCursor } = await page.catch((error: Error): JsonObject => {
      if (error.message.includes(NO_TURNS_YET)) return {};
      throw error;
    });
    return restoreTurns(thread, objects(data).reverse(), text(nextCursor), cursor !== undefined);
  }

  /** Loads a thread that nobody has asked for, so only a lost link is the caller's concern. */
  async #reload(thread: Thread): Promise<void> {
    await this.load(thread).catch((error: unknown) => {
      if (isLinkLost(error)) throw error;
      const problem = toProblem(error);
      thread.emit({
        type: 'notice',
        level: 'warning',
        ...problem,
        code: problem.code === 'not-found' ? undefined : problem.code,
      });
    });
  }

  /** Other sessions are loaded when they are opened. */
  async #catchUp(): Promise<void> {
    const { state } = this.link;
    const isBusy = (session: SessionState): boolean =>
      isActive(session.run.get()) || session.children.values().some(isBusy);
    this.translator.reset();
    const due = storedRoots(state).filter((session) => session === state.current.get() || isBusy(session));
    await Promise.all(due.map(({ id }) => this.#reload(this.translator.thread(id))));
  }

  async #poll(session: SessionState): Promise<boolean> {
    if (session.isNew) return false;
    const thread = this.translator.thread(session.id);
    const isRunning = object((await this.#read(thread)).status).type === 'active';
    if (!isRunning || !this.translator.followed.has(thread)) await this.load(thread);
    return isRunning;
  }
}
