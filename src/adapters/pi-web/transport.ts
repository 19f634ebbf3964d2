import type { AdapterLink, AdapterSettings } from '../../model/adapter.js';
import { patch, type Json, type JsonObject } from '../../model/json.js';
import { AgentError, toProblem } from '../../model/problem.js';
import type { SessionState } from '../../model/state.js';
import { HttpClient, errorText, type HttpRequest } from '../shared/http.js';
import { list, object, parseJson } from '../shared/read.js';
import { RunWatch } from '../shared/run-watch.js';
import { readEvents } from '../shared/sse.js';
import { ArtifactList } from './artifact-list.js';
import type { PiWebOptions } from './options.js';
import { DEFAULT_ROUTES, readReply, toRequest, type RouteName, type Routes } from './routes.js';
import { WebTranslator } from './translator.js';

/** A 404 that says this is the server's own. Any other is a wrong route. */
const MISSING = /^(unknown|no such) (session|approval|request)|^(session|approval|request)\b.*(not found|expired)/i;

/** Every 404 to a stream is `not-found`, which the controller would read as "question expired" and drop the answer. */
function explainRefusal(error: unknown): unknown {
  const { code, message, status } = toProblem(error);
  const isWrongRoute = code === 'not-found' && !MISSING.test(message.replace(/^.*?: 404 /, ''));
  return isWrongRoute ? new AgentError('configuration', message, status) : error;
}

/** What this page knows of a session beyond its state. */
interface Thread {
  readonly translator: WebTranslator;
  readonly artifacts: ArtifactList;
  /** The stream that is open. */
  stream?: AbortController;
  /** Counts signs of life, so that a fetch can tell if the stream has overtaken it. */
  heard: number;
  /** History as it was last fetched, so that a change shows that the run goes on. */
  stored?: string;
  /** Settles with the latest fetch of history. */
  loading?: Promise<unknown>;
}

/** Requests to one server, and the streams that they start. A lost stream cannot be rejoined, so history stands in. */
export class Transport {
  readonly http: HttpClient;
  readonly #options: PiWebOptions;
  readonly #routes: Routes;
  readonly #watch: RunWatch;
  readonly #threads = new WeakMap<SessionState, Thread>();

  constructor(
    settings: AdapterSettings<PiWebOptions>,
    private readonly link: AdapterLink,
  ) {
    this.#options = settings.options ?? {};
    this.#routes = patch<Routes>(DEFAULT_ROUTES, this.#options.routes ?? {});
    this.http = new HttpClient(settings, { isMissing: (body) => MISSING.test(errorText(body) ?? '') });
    const poll = (session: SessionState): Promise<boolean> => this.load(session, true);
    this.#watch = new RunWatch(link, this.#options, this.#routes.history ? poll : undefined);
  }

  translator(session: SessionState): WebTranslator {
    return this.#thread(session).translator;
  }

  request(name: RouteName, parameters: JsonObject, signal = this.link.signal): [string, HttpRequest] {
    const [path, request] = toRequest(this.#routes[name]!, parameters);
    return [path, { ...request, signal }];
  }

  async call(name: RouteName, parameters: JsonObject): Promise<Json | undefined> {
    return readReply(this.#routes[name]!, (await this.http.json(...this.request(name, parameters))).data);
  }

  /** A reply that is a list, or that has one under `field`. */
  async list(name: RouteName, parameters: JsonObject, field: string): Promise<JsonObject> {
    const reply = await this.call(name, parameters);
    return Array.isArray(reply) ? { [field]: list(reply) } : object(reply);
  }

  /** Starts a segment of a run. It resolves, after calling `onOpen`, once the server has taken the request. */
  async open(
    name: 'chat' | 'continue',
    session: SessionState,
    parameters: JsonObject,
    onOpen?: () => void,
  ): Promise<void> {
    const thread = this.#thread(session);
    // History that arrives once a stream is open would be set aside.
    await thread.loading;
    const stream = new AbortController();
    const signal = AbortSignal.any([stream.signal, this.link.signal]);
    // Not `requestTimeoutMs`: a server may hold its headers back until the first event.
    const timer = setTimeout(() => stream.abort(), this.#options.stallTimeoutMs ?? 90_000);
    const response = await this.http
      .stream(...this.request(name, { sessionId: session.id, ...parameters }, signal))
      .catch((error: unknown) => {
        throw stream.signal.aborted ? new AgentError('unreachable', 'No reply in time.') : explainRefusal(error);
      })
      .finally(() => clearTimeout(timer));
    thread.stream?.abort();
    thread.stream = stream;
    onOpen?.();
    if (name === 'chat') thread.translator.forgetEvents();
    thread.translator.ending = { outcome: 'completed' };
    thread.translator.emit({ type: 'run.start' });
    this.#showWindow(thread);
    this.#watch.heard(session);
    void this.#read(thread, stream, response);
  }

  /** Fetches a session, and says whether its history has moved on. A stream that is not `quiet` knows better. */
  load(session: SessionState, quiet = false): Promise<boolean> {
    const fetching = this.#fetch(session, quiet);
    this.#thread(session).loading = fetching.catch(() => {});
    return fetching;
  }

  async #fetch(session: SessionState, quiet: boolean): Promise<boolean> {
    const thread = this.#thread(session);
    const { heard, stream } = thread;
    const parameters = { sessionId: session.id };
    const [{ restoreSession, isOver }, history, pending] = await Promise.all([
      import('./restore.js'),
      this.list('history', parameters, 'messages'),
      this.#routes.pendingQuestion && this.call('pendingQuestion', parameters),
    ]);
    const pendingInteraction = history.pendingInteraction ?? object(pending).pendingInteraction ?? pending;
    const page = { ...history, pendingInteraction };
    const stored = JSON.stringify([list(history.messages).length, list(history.messages).at(-1)]);
    const moves = history.running === true || (thread.stored ?? stored) !== stored;
    thread.stored = stored;
    if (thread.heard !== heard || thread.stream !== stream) return true;
    // To close a stream that may be alive could cancel its run.
    if (stream && !(quiet && (isOver(page) || object(pendingInteraction).id))) return moves;
    stream?.abort();
    thread.stream = undefined;
    restoreSession(thread.translator, page);
    this.#showWindow(thread);
    this.#watch.heard(session);
    if (moves || !quiet) void thread.artifacts.refresh();
    return moves;
  }

  #thread(session: SessionState): Thread {
    if (!this.#threads.has(session)) {
      const translator = new WebTranslator(this.link, session, this.#options);
      const fetchArtifacts = () => this.list('artifacts', { sessionId: session.id }, 'artifacts');
      this.#threads.set(session, { translator, artifacts: new ArtifactList(translator, fetchArtifacts), heard: 0 });
    }
    return this.#threads.get(session)!;
  }

  #showWindow({ translator }: Thread): void {
    const max = this.#options.contextWindow;
    if (max) translator.emit({ type: 'usage.update', context: { max } });
  }

  async #read(thread: Thread, stream: AbortController, response: Response): Promise<void> {
    const { translator } = thread;
    const { session } = translator;
    const { epoch } = session;
    let lost = toProblem(new AgentError('unreachable', 'The stream ended before the run did.'));
    await readEvents(response, {
      maxFrameSize: this.#options.maxFrameSize,
      onActivity: () => {
        thread.heard++;
        this.#watch.heard(session);
      },
      onEvent: ({ data, event: name }) => {
        if (stream.signal.aborted || !data || data === '[DONE]') return;
        const event = translator.take(parseJson(data) ?? data, name);
        if (event?.artifact) void thread.artifacts.refresh();
        if (translator.doubt) this.#watch.doubt(session, translator.doubt);
        else this.#watch.recovered(session);
      },
    }).catch((error: unknown) => (lost = toProblem(error)));
    if (thread.stream !== stream) return;
    thread.stream = undefined;
    if (this.link.signal.aborted || session.epoch !== epoch || session.run.get()?.status !== 'running') return;
    const error = translator.doubt ?? (this.#routes.history && lost.code === 'unreachable' ? undefined : lost);
    if (error) translator.end({ outcome: 'failed', error });
    // If this fails too, the next poll tries again.
    else await this.load(session).catch(() => {});
  }
}
