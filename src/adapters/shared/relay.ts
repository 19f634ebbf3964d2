import { supply, type AdapterLink, type AdapterSettings } from '../../model/adapter.js';
import type { Json, JsonObject } from '../../model/json.js';
import { AgentError, type ProblemCode } from '../../model/problem.js';
import { tolerate, type FrameOptions } from './frames.js';
import { object, text } from './read.js';
import { stayConnected, type Attempt, type ReconnectOptions, type WhenOnline } from './reconnect.js';
import { JsonSocket, SocketClosed } from './socket.js';

export interface RelayClientOptions extends ReconnectOptions, FrameOptions {
  /** How long a request may wait for its reply. The default is 30,000. */
  readonly requestTimeoutMs?: number;
}

export interface RelayHandlers {
  /** The backend that the relay must be running. */
  readonly backend: string;
  /**
   * A connection is up. The relay's backlog and the backend's open requests follow as frames, before any reply. After
   * a `resumed` one, fetch state again: if that rejects, the connection is tried anew.
   */
  readonly onOpen: (connection: { resumed: boolean; directory: string }) => void | Promise<void>;
  /** An event or a request from the backend. If this throws, the frame is reported as malformed. */
  readonly onFrame: (frame: JsonObject) => void;
  /** The backend's request with this id was answered, on this page or another, or needs no answer any more. */
  readonly onSettled: (id: Json | undefined) => void;
}

/** Close codes that trying again will not mend. */
const CAUSES: Readonly<Record<number, ProblemCode>> = {
  1009: 'too-large',
  4401: 'unauthorized',
  4403: 'forbidden',
  4404: 'configuration',
};

function explain(error: unknown): never {
  const code = error instanceof SocketClosed && CAUSES[error.closeCode];
  throw code ? new AgentError(code, error.reason || 'The frame is over the size that the relay takes.') : error;
}

const refusal = ({ code, message }: JsonObject): AgentError => new AgentError(code as ProblemCode, text(message) ?? '');

/** The page's end of the relay. It stays connected until `link.signal` aborts. */
export class RelayClient {
  readonly whenOnline: WhenOnline;
  #socket?: JsonSocket;
  #requests = 0;

  constructor(
    private readonly link: AdapterLink,
    private readonly settings: AdapterSettings<RelayClientOptions>,
    private readonly handlers: RelayHandlers,
  ) {
    this.whenOnline = stayConnected(link, settings.options ?? {}, (attempt) => this.#connect(attempt).catch(explain));
  }

  /** Sends a request with no `id`, and resolves to the backend's reply as it is, also if that reports an error. */
  async request(frame: JsonObject, timeoutMs?: number): Promise<JsonObject> {
    await this.whenOnline();
    return this.#exchange('request', frame, timeoutMs);
  }

  /**
   * Answers the backend's request with the `id` of `frame`, and rejects with `not-found` if it is no longer open. It
   * never waits for a new connection, where the id might mean another request.
   */
  async answer(frame: JsonObject): Promise<void> {
    await this.#exchange('answer', frame);
  }

  async #exchange(type: string, frame: JsonObject, timeoutMs?: number): Promise<JsonObject> {
    if (!this.#socket) throw new AgentError('unreachable', 'The relay is not connected.');
    const id = ++this.#requests;
    const reply = await this.#socket
      .request(id, { type, id, frame }, timeoutMs ?? this.settings.options?.requestTimeoutMs)
      .catch(explain);
    if (reply.type === 'refused') throw refusal(reply);
    return object(reply.frame);
  }

  async #connect({ signal, resumed, opened, alive }: Attempt): Promise<void> {
    const { link, settings, handlers } = this;
    const token = await supply(settings.token);
    await new Promise<never>((_, lose) => {
      const receive = (envelope: JsonObject): void => {
        switch (envelope.type) {
          case 'heartbeat':
            return;
          case 'ready':
            this.#socket = socket;
            opened();
            return void handlers.onOpen({ resumed, directory: text(envelope.directory) ?? '' })?.catch(lose);
          case 'event':
            return handlers.onFrame(object(envelope.frame));
          case 'settled':
            return handlers.onSettled(envelope.request);
          case 'reply':
          case 'refused':
            if (envelope.id === undefined) throw refusal(envelope);
            return void socket.answer(envelope.id, envelope);
          default:
            throw new TypeError('This is not a frame of the relay.');
        }
      };
      const socket = new JsonSocket(settings.endpoint, {
        signal,
        maxFrameSize: settings.options?.maxFrameSize,
        onFrame: (frame) => {
          tolerate(link.dispatch, frame, () => receive(object(frame)));
          alive();
        },
      });
      socket.closed.catch(lose);
      socket.send({ type: 'hello', backend: handlers.backend, token }).catch(lose);
    });
  }
}
