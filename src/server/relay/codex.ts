import { equal, isObject, type Json, type JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { CodexBacklog } from './codex-backlog.js';
import { either, entryFor, isCount, isFlag, isText, listOf, object, oneOf, only, shape } from './fields.js';
import type { Check, Fields } from './fields.js';
import type { Backend, RelayPolicy, Rules } from './policy.js';

// The other kinds of input name a local path, and any other address would be fetched.
const input = listOf(
  either(
    shape({ type: oneOf('text'), text: isText, text_elements: (value) => equal(value, []) }),
    shape({ type: oneOf('image'), url: (value) => typeof value === 'string' && value.startsWith('data:image/') }),
  ),
);
const collaborationMode = shape({
  mode: oneOf('default', 'plan'),
  settings: shape({
    model: isText,
    reasoning_effort: either(isText, oneOf(null)),
    developer_instructions: oneOf(null),
  }),
});
const thread = { threadId: isText };
const paging = { cursor: isText, limit: isCount };
const prompt = { ...thread, input, clientUserMessageId: isText };

/** The methods that a page may call, with the parameters that it may give. */
const METHODS: Readonly<Record<string, Fields>> = {
  'config/read': {},
  'model/list': paging,
  'thread/list': { ...paging, sortKey: isText },
  'thread/start': { model: isText },
  'thread/resume': { ...thread, excludeTurns: isFlag },
  'thread/read': thread,
  'thread/turns/list': { ...thread, ...paging, itemsView: isText },
  'thread/name/set': { ...thread, name: isText },
  'thread/delete': thread,
  'thread/compact/start': thread,
  'thread/revert': { ...thread, beforeTurnId: isText },
  'turn/start': { ...prompt, model: isText, effort: isText, collaborationMode },
  'turn/steer': { ...prompt, expectedTurnId: isText },
  'turn/interrupt': { ...thread, turnId: isText },
};

const decision = oneOf('accept', 'acceptForSession', 'decline', 'cancel');
const isAnswer = shape({ answers: listOf(isText) });

/** The requests that go to the user, with what an answer may hold. It may grant what was asked for, and no more. */
const ANSWERS: Readonly<Record<string, (asked: JsonObject) => Fields>> = {
  'item/commandExecution/requestApproval': ({ proposedExecpolicyAmendment: rule }) => ({
    decision: either(
      decision,
      (value) => !!rule && equal(value, { acceptWithExecpolicyAmendment: { execpolicy_amendment: rule } }),
    ),
  }),
  'item/fileChange/requestApproval': () => ({ decision }),
  'item/permissions/requestApproval': ({ permissions }) => ({
    permissions: shape(Object.fromEntries(Object.entries(object(permissions)).map(([key, asked]) => [key, is(asked)]))),
    scope: oneOf('turn', 'session'),
  }),
  'item/tool/requestUserInput': () => ({
    answers: (value) => isObject(value) && listOf(isAnswer)(Object.values(value) as Json),
  }),
  'mcpServer/elicitation/request': () => ({
    action: oneOf('accept', 'decline', 'cancel'),
    content: either(isObject, oneOf(null)),
  }),
};

const is =
  (expected: Json | undefined): Check =>
  (value) =>
    equal(value, expected);

const INVALID_REQUEST = -32600;
const SANDBOXES = new Map<unknown, string>([
  ['workspaceWrite', 'workspace-write'],
  ['dangerFullAccess', 'danger-full-access'],
]);

const failure = (error: Json): AgentError => new AgentError('http', `Codex failed: ${JSON.stringify(error)}`);

class CodexRules implements Rules {
  readonly handshake: Promise<void>;
  /** Threads that are known to belong to the relay's folder. */
  readonly #threads = new Set<Json | undefined>();
  readonly #backlog = new CodexBacklog();
  #limits?: JsonObject;

  constructor(private readonly backend: Backend) {
    // Codex takes one `initialize` for each process, so it cannot be left to the pages.
    const clientInfo = { name: 'agent-chat-relay', title: 'Agent chat', version: '1' };
    const params = { clientInfo, capabilities: { experimentalApi: true } };
    this.handshake = backend.request({ method: 'initialize', params }).then(({ error }) => {
      if (error) throw failure(error);
      backend.send({ method: 'initialized' });
    });
  }

  isReply(frame: JsonObject): boolean {
    return frame.method === undefined;
  }

  sort(frame: JsonObject): 'event' | 'request' | 'private' {
    const method = typeof frame.method === 'string' ? frame.method : '';
    const params = object(frame.params);
    if (frame.id !== undefined) {
      // The other modes of elicitation are OpenAI's own forms and identity checks.
      const isPlain = params.mode === undefined || params.mode === 'form' || params.mode === 'url';
      if (isPlain && Object.hasOwn(ANSWERS, method)) return 'request';
      // A turn would wait for ever for a reply.
      this.backend.send({ id: frame.id, error: { code: -32601, message: 'This client does not take that request.' } });
      return 'private';
    }
    // What names no thread is about the account or the machine.
    if (!params.threadId) return 'private';
    if (method === 'serverRequest/resolved') this.backend.settle(params.requestId);
    this.#backlog.note(frame, method, params);
    return 'event';
  }

  async admit({ method, params: given = {} }: JsonObject): Promise<JsonObject> {
    const fields = entryFor(METHODS, method);
    const params = only(given, fields);
    if (fields.threadId) await this.#checkFolder(params.threadId);
    if (method === 'thread/resume') return { method, params: { ...params, ...(await this.#hostLimits()) } };
    const takesFolder = method === 'thread/start' || method === 'thread/list' || method === 'config/read';
    return { method, params: takesFolder ? { ...params, cwd: this.backend.directory } : params };
  }

  admitAnswer({ result }: JsonObject, { method, params }: JsonObject): JsonObject {
    return { result: only(result, entryFor(ANSWERS, method)(object(params))) };
  }

  review(reply: JsonObject, { method }: JsonObject): JsonObject {
    if (method === 'thread/start' && reply.result) this.#threads.add(object(object(reply.result).thread).id);
    if (method !== 'config/read') return reply;
    // The rest may hold keys, and an error may quote the file.
    const { model, model_reasoning_effort } = object(object(reply.result).config);
    return { result: { config: { model, model_reasoning_effort } } };
  }

  backlog(): Iterable<JsonObject> {
    return this.#backlog.frames();
  }

  /**
   * The sandbox and approval policy that a new thread would get. A resumed one would keep its old ones, so a page could
   * gain full access by opening a thread that once had it. Only starting a thread tells what the defaults come to.
   */
  async #hostLimits(): Promise<JsonObject> {
    if (this.#limits) return this.#limits;
    const params = { cwd: this.backend.directory, ephemeral: true };
    const { result, error } = await this.backend.request({ method: 'thread/start', params });
    if (error) throw failure(error);
    const { thread, approvalPolicy, approvalsReviewer, activePermissionProfile, sandbox } = object(result);
    void this.backend.request({ method: 'thread/unsubscribe', params: { threadId: object(thread).id } });
    const permissions = object(activePermissionProfile).id;
    const access = permissions ? { permissions } : { sandbox: SANDBOXES.get(object(sandbox).type) ?? 'read-only' };
    return (this.#limits = { approvalPolicy, approvalsReviewer, ...access });
  }

  async #checkFolder(threadId: Json | undefined): Promise<void> {
    if (this.#threads.has(threadId)) return;
    const { result, error } = await this.backend.request({ method: 'thread/read', params: { threadId } });
    // A fault in Codex does not mean that the thread is gone.
    if (error && object(error).code !== INVALID_REQUEST) throw failure(error);
    if (object(object(result).thread).cwd !== this.backend.directory) {
      throw new AgentError('not-found', "The relay's folder has no such thread.");
    }
    this.#threads.add(threadId);
  }
}

export const codex: RelayPolicy = { command: ['codex', 'app-server'], start: (backend) => new CodexRules(backend) };
