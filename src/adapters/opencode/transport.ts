import type { EventSourceMessage } from 'eventsource-parser';
import type { AdapterLink, AdapterSettings, OutgoingMessage } from '../../model/adapter.js';
import type { Json, JsonObject } from '../../model/json.js';
import type { SessionState } from '../../model/state.js';
import { FrameGate } from '../shared/frames.js';
import { HttpClient, type HttpDialect } from '../shared/http.js';
import { object, parseJson, text } from '../shared/read.js';
import { stayConnected, type Attempt, type WhenOnline } from '../shared/reconnect.js';
import { RunWatch } from '../shared/run-watch.js';
import { readEvents } from '../shared/sse.js';
import { isActivity, translateEvent, type Translate } from './events.js';
import type { OpencodeOptions } from './options.js';
import { toPrompt } from './prompt.js';
import { Translator } from './translator.js';

export const loadActivity = () => import('./activity.js');
export const loadSnapshot = () => import('./snapshot.js');
export const loadFolder = () => import('./folder.js');

/** One connection to a server: its commands and its event stream. A dialect overrides what differs. */
export class Transport {
  readonly options: OpencodeOptions;
  readonly dialect: HttpDialect;
  readonly http: HttpClient;
  readonly watch: RunWatch;
  readonly gate = new FrameGate<unknown>((frame) => {
    const session = this.translate(frame);
    if (session) this.watch.heard(session);
  });
  readonly modelsRoute: string = '/config/providers';
  readonly #whenOnline: WhenOnline;
  #models?: Promise<void>;
  #activity?: Translate;

  constructor(
    readonly settings: AdapterSettings<OpencodeOptions>,
    readonly link: AdapterLink,
    readonly translator = new Translator(link, settings.options?.contextWindow),
  ) {
    const options = (this.options = settings.options ?? {});
    this.dialect = {
      query: { directory: options.directory },
      isMissing: ({ name, _tag, error }) =>
        /^(Session|Permission|Question)?NotFoundError$|^NOT_FOUND$/.test(text(_tag ?? name ?? error) ?? ''),
    };
    this.http = new HttpClient(settings, this.dialect);
    this.watch = new RunWatch(link, options, async (session) => {
      await this.gate.holdDuring(this.fetchSession(session));
      return session.run.get()?.status === 'running';
    });
    this.#whenOnline = stayConnected(link, options, (attempt) => this.#listen(attempt));
  }

  /** By default a GET, or with a body a POST. */
  async call(route: string, body?: JsonObject, method?: string): Promise<Json | undefined> {
    return (await this.http.json(route, { body, method, signal: this.link.signal })).data;
  }

  /** Resolves once the events of a command would be heard. */
  async ready(): Promise<void> {
    await this.#whenOnline();
    await this.gate.opened();
  }

  load(session: SessionState): Promise<void> {
    // Without a link the connection's status says why, and the session is fetched when the link opens.
    return this.#whenOnline().then(
      () => this.gate.holdDuring(this.fetchSession(session)),
      () => {},
    );
  }

  async learnModels(): Promise<void> {
    const { models, contextWindow } = this.options;
    for (const model of models ?? []) this.translator.windows.set(model.id, model.contextWindow);
    if (models ?? contextWindow) return;
    await (this.#models ??= this.call(this.modelsRoute).then(
      (reply) => this.translator.providers(reply),
      // A portal may well block this route. The context window is then unknown.
      () => {},
    ));
  }

  toPrompt(message: OutgoingMessage, session: SessionState): JsonObject {
    return toPrompt(message, session.info.get(), this.options);
  }

  async createSession(): Promise<JsonObject> {
    return object(await this.call('/session', {}));
  }

  /** Readies a stored session for a prompt. */
  wake?(session: SessionState): Promise<void>;

  /** Hold the gate during it. */
  async fetchSession(session: SessionState): Promise<void> {
    await (await loadSnapshot()).fetchSession(this, session);
  }

  /** Gives the session that the frame was about. */
  protected translate(frame: unknown): SessionState | undefined {
    return translateEvent(this.translator, frame, this.#activity);
  }

  /** `fail` drops the link, so that state is fetched again. */
  protected receive({ data }: EventSourceMessage, fail: (error: unknown) => void): void {
    const frame = parseJson(data) ?? data;
    if (!this.#activity && (this.translator.hasReverted || isActivity(frame))) {
      this.gate.holdDuring(loadActivity().then((code) => void (this.#activity = code.translateActivity))).catch(fail);
    }
    this.gate.pass(frame);
  }

  async #listen({ signal, resumed, opened, alive }: Attempt): Promise<void> {
    const response = await this.http.stream('/event', { signal });
    let listening = false;
    await new Promise((resolve, reject) => {
      readEvents(response, {
        maxFrameSize: this.options.maxFrameSize,
        onActivity: alive,
        onEvent: (event) => {
          // The server has subscribed us by its first event, so nothing can fall between a fetch and the stream.
          if (!listening) {
            listening = true;
            void this.gate.holdDuring(this.learnModels());
            if (resumed) this.gate.holdDuring(loadFolder().then(({ catchUp }) => catchUp(this))).catch(reject);
            opened();
          }
          this.receive(event, reject);
        },
      }).then(resolve, reject);
    });
  }
}
