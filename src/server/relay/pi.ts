import { omit, type Json, type JsonObject } from '../../model/json.js';
import { entryFor, isCount, isFlag, isText, listOf, object, objects, oneOf, only, refusal, shape } from './fields.js';
import type { Fields } from './fields.js';
import { slim } from './pi-backlog.js';
import { PiProcess, publicModel } from './pi-process.js';
import type { Backend, RelayPolicy, Rules } from './policy.js';

const PAGE_SIZE = 200;
const session = { sessionId: isText };
const images = listOf(shape({ type: oneOf('image'), data: isText, mimeType: isText }));

/** The commands that go to pi once their session is open, with the parameters that a page may give. */
const PASSED: Readonly<Record<string, Fields>> = {
  prompt: { ...session, message: isText, images, streamingBehavior: oneOf('steer', 'followUp') },
  compact: session,
  set_model: { ...session, provider: isText, modelId: isText },
  set_thinking_level: { ...session, level: oneOf('off', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max') },
  set_session_name: { ...session, name: isText },
};

/** The requests that the relay answers itself. */
const SERVED: Readonly<Record<string, Fields>> = {
  abort: session,
  new_session: {},
  get_session: { ...session, limit: isCount, before: isText },
  list_sessions: {},
  delete_session: session,
  get_catalog: {},
};

const DIALOGS: readonly unknown[] = ['confirm', 'select', 'input', 'editor'];
/** These hold nothing new for a chat. */
const UNSENT: readonly unknown[] = ['turn_start', 'turn_end', 'entry_appended'];

function sessionIn({ sessionId }: JsonObject): string {
  if (typeof sessionId !== 'string') throw refusal('a command without its "sessionId"');
  return sessionId;
}

/** pi's own commands, such as those that manage MCP servers, are for whoever runs it. */
const isBuiltIn = ({ sourceInfo }: JsonObject): boolean => object(sourceInfo).source === 'builtin';

class PiRules implements Rules {
  readonly handshake: Promise<void>;
  readonly #pi: PiProcess;
  readonly #deadlines = new Map<unknown, number>();
  /** Prompts that start no run. An older pi does not say so. */
  readonly #extensionCommands = new WeakSet<JsonObject>();
  /** What a new session starts with. */
  #defaults?: JsonObject;

  constructor(private readonly backend: Backend) {
    this.#pi = new PiProcess(backend);
    this.handshake = this.#pi.state().then(({ model, thinkingLevel }) => {
      this.#defaults = { model: publicModel(model), thinkingLevel };
    });
  }

  isReply({ type }: JsonObject): boolean {
    return type === 'response';
  }

  sort(frame: JsonObject): 'event' | 'request' | 'private' {
    const { type, id, timeout } = frame;
    const { role, display } = object(frame.message);
    this.#pi.backlog.note(slim(frame));
    // An extension may have opened another session.
    if (type === 'agent_start') this.#pi.state().catch(() => {});
    // pi gives a dialog up without a word.
    if (type === 'agent_settled') this.#cancelDialogs();
    if (type !== 'extension_ui_request' || !DIALOGS.includes(frame.method)) {
      return UNSENT.includes(type) || role === 'system' || display === false ? 'private' : 'event';
    }
    // No page follows a session that is only being opened, so nobody could answer.
    if (this.#pi.isSwitching) {
      this.#cancel(id);
      return 'private';
    }
    if (typeof timeout === 'number' && timeout > 0) {
      this.#deadlines.set(id, Date.now() + timeout);
      setTimeout(() => this.#deadlines.delete(id) && this.backend.settle(id), timeout).unref();
    }
    return 'request';
  }

  present(frame: JsonObject): JsonObject {
    return { ...slim(frame), sessionId: this.#pi.sessionId };
  }

  serve({ type, ...given }: JsonObject): Promise<JsonObject> | undefined {
    if (typeof type === 'string' && Object.hasOwn(PASSED, type)) return undefined;
    return this.#serve(type, only(given, entryFor(SERVED, type))).then((data) => ({ success: true, data }));
  }

  async admit({ type, ...given }: JsonObject): Promise<JsonObject> {
    const fields = only(given, entryFor(PASSED, type));
    const id = sessionIn(fields);
    const [, command] = /^\/([^ ]+)/.exec(typeof fields.message === 'string' ? fields.message : '') ?? [];
    const offers = command ? (await this.#commands()).filter(({ name }) => name === command) : [];
    if (offers.some(isBuiltIn)) throw refusal(`pi's own /${command}`);
    await this.#pi.exclusively(async () => {
      await this.#pi.open(id);
      this.#pi.busy++;
    });
    const admitted = { type, ...omit(fields, 'sessionId') };
    if (offers.some(({ source }) => source === 'extension')) this.#extensionCommands.add(admitted);
    return admitted;
  }

  admitAnswer(answer: JsonObject, { method, options }: JsonObject): JsonObject {
    const value = method === 'select' ? oneOf(...(options as Json[])) : isText;
    const fields: Fields = method === 'confirm' ? { confirmed: isFlag } : { value };
    return { ...only(answer, { id: isText, cancelled: oneOf(true), ...fields }), type: 'extension_ui_response' };
  }

  review({ success, error, data }: JsonObject, command: JsonObject): JsonObject {
    this.#pi.busy--;
    const { disposition = this.#extensionCommands.has(command) ? 'handled' : undefined } = object(data);
    return { success, error, data: command.type === 'set_model' ? { model: publicModel(data) } : { disposition } };
  }

  async #serve(type: Json | undefined, fields: JsonObject): Promise<JsonObject> {
    const pi = this.#pi;
    switch (type) {
      case 'abort':
        return sessionIn(fields) === pi.sessionId ? this.#abort() : {};
      case 'new_session':
        return pi.exclusively(async () => {
          await pi.open();
          return pi.snapshot(pi.sessionId as string, PAGE_SIZE);
        });
      case 'get_session':
        return pi.exclusively(async () => {
          const snapshot = await pi.snapshot(sessionIn(fields), Number(fields.limit ?? PAGE_SIZE), fields.before);
          return { ...snapshot, dialogs: this.#dialogs().filter(({ sessionId }) => sessionId === fields.sessionId) };
        });
      case 'delete_session':
        return pi.exclusively(async () => {
          await pi.remove(sessionIn(fields));
          return {};
        });
      case 'list_sessions':
        return pi.list();
      default:
        return this.#catalog();
    }
  }

  /** Gives back the queued prompts, which pi would otherwise go on to answer. */
  async #abort(): Promise<JsonObject> {
    const [queue = {}] = await this.#pi.tryCall({ type: 'clear_queue' });
    const aborted = this.#pi.call({ type: 'abort' });
    // pi does not stop while it waits for an answer.
    this.#cancelDialogs();
    await aborted;
    return queue;
  }

  async #catalog(): Promise<JsonObject> {
    const { models } = await this.#pi.call({ type: 'get_available_models' });
    const commands = (await this.#commands()).filter((offer) => !isBuiltIn(offer));
    return {
      models: objects(models).map(publicModel),
      commands: commands.map(({ name, description }) => ({ name, description })),
      ...this.#defaults,
    };
  }

  async #commands(): Promise<JsonObject[]> {
    return objects((await this.#pi.call({ type: 'get_commands' })).commands);
  }

  /** The open dialogs, each with the time that it has left. */
  #dialogs(): JsonObject[] {
    return [...this.backend.openRequests.values()].map((dialog) => {
      const deadline = this.#deadlines.get(dialog.id);
      return { ...dialog, timeout: deadline && Math.max(1, deadline - Date.now()) };
    });
  }

  #cancelDialogs(): void {
    for (const { id } of [...this.backend.openRequests.values()]) this.#cancel(id);
  }

  #cancel(id: Json | undefined): void {
    this.backend.send({ type: 'extension_ui_response', id, cancelled: true });
    this.backend.settle(id);
  }
}

export const pi: RelayPolicy = { command: ['pi', '--mode', 'rpc'], start: (backend) => new PiRules(backend) };
