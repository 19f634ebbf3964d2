import type { RawData, WebSocket } from 'ws';
import type { JsonObject } from '../../model/json.js';
import { parseObject } from './fields.js';

interface PageLimits {
  readonly maxFrameSize: number;
  readonly heartbeatMs: number;
}

const CLOSE_CODES = { malformed: 4400, token: 4401, origin: 4403, protocol: 4404, backend: 4502 };
const HELLO_TIMEOUT_MS = 10_000;
/** A page that falls this many frames of the largest size behind is cut off. It catches up when it reconnects. */
const MAX_FRAMES_BEHIND = 4;

function readEnvelope(data: RawData): JsonObject | undefined {
  const envelope = parseObject((data as Buffer).toString());
  // The id is sent back, so it must be a plain value.
  return typeof envelope?.id === 'object' ? undefined : envelope;
}

/** One browser's connection. */
export class Page {
  constructor(
    private readonly socket: WebSocket,
    private readonly limits: PageLimits,
  ) {
    // After an error, such as too large a frame, `ws` closes the socket with the fitting code.
    socket.on('error', () => {});
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** The first frame, or `undefined` if none that can be read comes in time. */
  hello(): Promise<JsonObject | undefined> {
    return new Promise((resolve) => {
      setTimeout(() => resolve(undefined), HELLO_TIMEOUT_MS).unref();
      this.socket.once('message', (data) => resolve(readEnvelope(data)));
    });
  }

  listen(onEnvelope: (envelope: JsonObject) => void, onClose: () => void): void {
    // A frame and not a ping, since a page cannot see pings.
    const heartbeat = setInterval(() => this.send({ type: 'heartbeat' }), this.limits.heartbeatMs);
    this.socket.on('message', (data) => {
      const envelope = readEnvelope(data);
      if (!envelope) this.dismiss('malformed', 'A frame must be a JSON object with a plain id.');
      else if (this.isOpen) onEnvelope(envelope);
    });
    this.socket.once('close', () => {
      clearInterval(heartbeat);
      onClose();
    });
  }

  send(envelope: JsonObject): void {
    const { maxFrameSize } = this.limits;
    if (this.socket.bufferedAmount > MAX_FRAMES_BEHIND * Math.max(maxFrameSize, 2 ** 24))
      return this.socket.terminate();
    const source = JSON.stringify(envelope);
    if (source.length <= maxFrameSize) return this.socket.send(source);
    const message = `The backend sent a frame longer than ${maxFrameSize} characters.`;
    this.socket.send(JSON.stringify({ type: 'refused', id: envelope.id, code: 'too-large', message }));
  }

  dismiss(cause: keyof typeof CLOSE_CODES, reason: string): void {
    // A close frame has room for 123 bytes.
    this.socket.close(CLOSE_CODES[cause], reason.replace(/[^ -~]/g, '?').slice(0, 123));
  }
}
