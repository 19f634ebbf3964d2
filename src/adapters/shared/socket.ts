import type { Json, JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { MAX_FRAME_SIZE, frameTooLarge, type FrameOptions } from './frames.js';
import { endpointUrl } from './http.js';
import { parseJson } from './read.js';
import { redact } from './redact.js';

export interface SocketHandlers extends FrameOptions {
  readonly signal: AbortSignal;
  /** The credential that was sent, which a server may quote as it closes the link. */
  readonly secret?: () => string | undefined;
  /** Each frame, parsed. One that is not JSON comes as its text. */
  readonly onFrame: (frame: unknown) => void;
}

/** A WebSocket closed. A browser never says why one failed to open. */
export class SocketClosed extends AgentError {
  constructor(
    url: URL,
    readonly closeCode: number,
    readonly reason: string,
  ) {
    super('unreachable', `${url.origin}${url.pathname}: the link closed (${`${closeCode} ${reason}`.trim()})`);
  }
}

/** A WebSocket that carries JSON, with requests that wait for their replies. */
export class JsonSocket {
  /** Rejects when the socket closes, for whatever reason. */
  readonly closed: Promise<never>;
  readonly #socket: WebSocket;
  readonly #opened: Promise<unknown>;
  readonly #waiting = new Map<unknown, (reply: JsonObject | Error) => void>();
  #error?: Error;

  /** `endpoint` is a ws or http address, or a path on the page's origin. */
  constructor(
    endpoint: string | undefined,
    { signal, onFrame, secret, maxFrameSize = MAX_FRAME_SIZE }: SocketHandlers,
  ) {
    signal.throwIfAborted();
    const url = endpointUrl(endpoint?.replace(/^ws/i, 'http'));
    url.protocol = url.protocol.replace('http', 'ws');
    const socket = (this.#socket = new WebSocket(url));
    this.closed = new Promise((_, reject) => {
      const end = (error: Error): void => {
        socket.onmessage = socket.onclose = null;
        socket.close();
        reject((this.#error ??= error));
        for (const settle of this.#waiting.values()) settle(this.#error);
      };
      socket.onclose = ({ code, reason }) => end(new SocketClosed(url, code, redact(reason, secret?.())));
      socket.onmessage = ({ data }: MessageEvent<unknown>) => {
        if (typeof data !== 'string') onFrame(data);
        else if (data.length > maxFrameSize) end(frameTooLarge(maxFrameSize));
        else onFrame(parseJson(data) ?? data);
      };
      signal.addEventListener('abort', () => end(new SocketClosed(url, 1000, '')));
    });
    this.#opened = Promise.race([new Promise((resolve) => (socket.onopen = resolve)), this.closed]);
    this.#opened.catch(() => {});
  }

  /** Rejects if the socket has closed, where a plain one would drop the frame in silence. */
  async send(frame: Json): Promise<void> {
    await this.#opened;
    if (this.#socket.readyState !== WebSocket.OPEN) await this.closed;
    this.#socket.send(JSON.stringify(frame));
  }

  /** Sends a frame, and resolves to the reply that `answer` is given for `id`. */
  request(id: string | number, frame: Json, timeoutMs = 30_000): Promise<JsonObject> {
    return new Promise((resolve, reject) => {
      const settle = (reply: JsonObject | Error): void => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        if (reply instanceof Error) reject(reply);
        else resolve(reply);
      };
      const timer = setTimeout(() => settle(new AgentError('unreachable', 'No reply in time.')), timeoutMs);
      this.#waiting.set(id, settle);
      this.send(frame).catch(settle);
    });
  }

  /** Hands a reply to its request, and says whether one was waiting. */
  answer(id: unknown, reply: JsonObject): boolean {
    const settle = this.#waiting.get(id);
    settle?.(reply);
    return !!settle;
  }
}
