import type { RunHandle } from '../../model/adapter.js';
import type { AgentEvent } from '../../model/events.js';
import type { Json } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import { tolerate, type FrameOptions } from './frames.js';
import type { HttpClient, HttpOptions } from './http.js';
import { parseJson } from './read.js';
import { stayConnected, type ReconnectOptions } from './reconnect.js';
import { RunWatch, type RunWatchOptions } from './run-watch.js';
import { readEvents } from './sse.js';

export interface RunStreamOptions extends HttpOptions, FrameOptions, Pick<RunWatchOptions, 'stallTimeoutMs'> {}

export interface FrameReader {
  /** Takes a frame, parsed. One that is not JSON comes as its text. */
  take(frame: Json): void;
  /** The last frame has come. */
  readonly isOver: boolean;
  /** The next frames are from a new link, which may repeat the run from its start. */
  reopened?(): void;
}

/** How long a server has to close a finished stream. Aborting at once could cancel its own clean-up. */
const CLOSING_TIME_MS = 1000;

/** One POST whose reply streams one run. */
export class RunStream {
  readonly #reading = new AbortController();
  readonly #request = new AbortController();
  readonly #watch: RunWatch;
  #response?: Response;

  constructor(
    private readonly http: HttpClient,
    private readonly run: RunHandle,
    private readonly options: RunStreamOptions & ReconnectOptions,
  ) {
    const { signal } = this.#reading;
    run.signal.addEventListener('abort', () => this.abort(), { signal });
    const dispatch = (event: AgentEvent): void => {
      if (event.type === 'run.end') this.abort(new AgentError('stalled', event.error?.message ?? ''));
    };
    this.#watch = new RunWatch({ state: run.state, signal, dispatch }, options);
  }

  /** Ends the request. Whatever waits on it rejects with `reason`. */
  abort(reason?: Error): void {
    this.#reading.abort(reason);
    this.#request.abort(reason);
  }

  /** Resolves once the backend has taken the run. */
  async post(route: string, body: Json): Promise<void> {
    const { signal } = this.#request;
    const giveUp = (): void => this.abort(new AgentError('unreachable', 'No reply in time.'));
    const timer = setTimeout(giveUp, this.options.requestTimeoutMs ?? this.options.stallTimeoutMs ?? 90_000);
    try {
      this.run.signal.throwIfAborted();
      signal.throwIfAborted();
      this.#response = await this.http.stream(route, { signal, body });
    } catch (error) {
      const cause: unknown = signal.aborted ? signal.reason : error;
      this.abort();
      // The controller would read `not-found` as "request expired", and drop an answer that can be sent again.
      const isMissing = cause instanceof AgentError && cause.code === 'not-found';
      throw isMissing ? new AgentError('configuration', cause.message, cause.status) : cause;
    } finally {
      clearTimeout(timer);
    }
  }

  /**
   * Reads until the last frame or the end of the body, and rejects if the link breaks or stalls. Given `resumeRoute`,
   * a link that ends before the last frame, or was never posted, is opened there with GET.
   */
  async read(reader: FrameReader, resumeRoute?: string): Promise<void> {
    const { signal } = this.#reading;
    this.#watch.heard(this.run.session);
    try {
      await new Promise<void>((resolve, reject) => {
        signal.throwIfAborted();
        signal.addEventListener('abort', () => reject(signal.reason as Error));
        if (resumeRoute === undefined) this.#pipe(this.#response!, reader, signal).then(resolve, reject);
        else this.#keepReading(reader, resumeRoute, resolve, reject);
      });
    } finally {
      this.#reading.abort();
      if (resumeRoute !== undefined) this.run.dispatch({ type: 'connection', status: 'online' });
    }
  }

  #pipe(response: Response, reader: FrameReader, signal: AbortSignal, alive?: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      let closing: ReturnType<typeof setTimeout> | undefined;
      readEvents(response, {
        maxFrameSize: this.options.maxFrameSize,
        onActivity: () => {
          alive?.();
          if (!signal.aborted) this.#watch.heard(this.run.session);
        },
        onEvent: ({ data }) => {
          if (signal.aborted || closing || !data) return;
          tolerate(this.run.dispatch, data, () => reader.take(parseJson(data) ?? data));
          if (!reader.isOver) return;
          closing = setTimeout(() => this.abort(), CLOSING_TIME_MS);
          resolve();
        },
      })
        .finally(() => clearTimeout(closing))
        .then(resolve, reject);
    });
  }

  #keepReading(reader: FrameReader, route: string, resolve: () => void, reject: (error: unknown) => void): void {
    const link = { state: this.run.state, dispatch: this.run.dispatch, signal: this.#reading.signal };
    stayConnected(link, this.options, async ({ signal, resumed, opened, alive }) => {
      signal.addEventListener('abort', () => reader.isOver || this.#request.abort());
      try {
        const response = (!resumed && this.#response) || (await this.http.stream(route, { signal }));
        if (response.status === 204) throw new Error('The answer ended while the link was down, so the rest is lost.');
        if (response !== this.#response) reader.reopened?.();
        opened();
        await this.#pipe(response, reader, signal, alive);
        if (!reader.isOver) return;
        resolve();
      } catch (error) {
        const mayPass = error instanceof AgentError && (error.code === 'unreachable' || (error.status ?? 0) >= 500);
        if (mayPass || signal.aborted) throw error;
        reject(error);
      }
      this.#reading.abort();
    });
  }
}
