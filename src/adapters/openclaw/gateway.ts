import { supply, type AdapterSettings } from '../../model/adapter.js';
import type { Json, JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { number, object, required, texts } from '../shared/read.js';
import type { Attempt } from '../shared/reconnect.js';
import { JsonSocket } from '../shared/socket.js';
import { proveDevice } from './device.js';
import { toError } from './errors.js';
import type { OpenclawOptions } from './options.js';

const CLIENT = { id: 'webchat-ui', mode: 'webchat', version: 'agent-chat-elements', platform: 'web' };
const ROLE = 'operator';
const NEEDED_SCOPES = ['operator.read', 'operator.write'];
const SCOPES = [...NEEDED_SCOPES, 'operator.approvals', 'operator.questions'];
/** Without these a client is sent no tool calls and no approvals, and its run just waits. */
const CAPS = ['tool-events', 'exec-approvals', 'plugin-approvals'];

/** One socket to the Gateway: its handshake, and its requests. */
export class Gateway {
  /** The reply to `connect`. */
  hello: JsonObject = {};
  readonly closed: Promise<never>;
  readonly #socket: JsonSocket;
  readonly #challenge: Promise<JsonObject>;
  readonly #timeoutMs: number;
  #secret?: string;
  #requests = 0;

  constructor(
    private readonly settings: AdapterSettings<OpenclawOptions>,
    { signal, alive }: Attempt,
    onFrame: (frame: unknown) => void,
  ) {
    let challenged: (payload: JsonObject) => void;
    this.#challenge = new Promise((resolve) => (challenged = resolve));
    this.#timeoutMs = settings.options?.requestTimeoutMs ?? 30_000;
    this.#socket = new JsonSocket(settings.endpoint, {
      signal,
      maxFrameSize: settings.options?.maxFrameSize,
      secret: () => this.#secret,
      onFrame: (frame) => {
        const { type, id, event, payload } = object(frame);
        // A reply is never passed on, even a late one: that to `connect` holds a device token.
        if (type === 'res') return void this.#socket.answer(id, object(frame));
        if (event === 'connect.challenge') challenged(object(payload));
        else onFrame(frame);
        alive();
      },
    });
    this.closed = this.#socket.closed;
  }

  async handshake(): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<never>((_, reject) => {
      const error = new AgentError('unreachable', 'No handshake in time. Is the endpoint an OpenClaw Gateway?');
      timer = setTimeout(reject, this.#timeoutMs, error);
    });
    const params = await Promise.race([this.#introduce(), this.closed, late]).finally(() => clearTimeout(timer));
    const { auth, ...hello } = object(await this.call('connect', params));
    this.hello = hello;
    // The Gateway lets in a client to which it grants nothing.
    const granted = texts(object(auth).scopes ?? SCOPES);
    const missing = NEEDED_SCOPES.filter((scope) => !granted.includes(scope));
    if (missing.length && !granted.includes('operator.admin')) {
      throw new AgentError('forbidden', `The Gateway did not grant this device ${missing.join(' and ')}.`);
    }
  }

  offers(method: string): boolean {
    return texts(object(this.hello.features).methods).includes(method);
  }

  async call(method: string, params: JsonObject): Promise<Json | undefined> {
    const id = String(++this.#requests);
    const frame = { type: 'req', id, method, params };
    // The Gateway would close the link without a reason.
    const limit = number(object(this.hello.policy).maxPayload) ?? Infinity;
    if (new Blob([JSON.stringify(frame)]).size > limit) {
      throw new AgentError('too-large', `The Gateway takes at most ${limit} bytes in one message.`);
    }
    const reply = await this.#socket.request(id, frame, this.#timeoutMs);
    if (!reply.ok) throw toError(object(reply.error), this.#secret);
    return reply.payload;
  }

  async #introduce(): Promise<JsonObject> {
    const [secret, challenge] = await Promise.all([supply(this.settings.token), this.#challenge]);
    const mode = this.settings.options?.auth ?? 'token';
    this.#secret = secret;
    const device = await proveDevice(
      [CLIENT.id, CLIENT.mode, ROLE, SCOPES.join()],
      mode === 'token' ? (secret ?? '') : '',
      // The Gateway's clock, since the browser's may be off.
      { nonce: required(challenge, 'nonce'), signedAt: number(challenge.ts) ?? Date.now() },
    );
    const auth = secret ? { [mode]: secret } : undefined;
    return { minProtocol: 3, maxProtocol: 4, client: CLIENT, role: ROLE, scopes: SCOPES, caps: CAPS, auth, device };
  }
}
