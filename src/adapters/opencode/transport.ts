import type { AdapterLink, AdapterSettings } from '../../model/adapter.js';
import type { Json, JsonObject } from '../../model/json.js';
import type { SessionState } from '../../model/state.js';
import { FrameGate } from '../shared/frames.js';
import { HttpClient } from '../shared/http.js';
import { parseJson, text } from '../shared/read.js';
import { stayConnected, type Attempt, type WhenOnline } from '../shared/reconnect.js';
import { readEvents } from '../shared/sse.js';
import { translateEvent } from './events.js';
import type { OpencodeOptions } from './options.js';
import { Translator } from './translator.js';

/** One connection to a server: its commands and its event stream. */
export class Transport {
  readonly options: OpencodeOptions;
  readonly translator: Translator;
  readonly http: HttpClient;
  readonly #gate = new FrameGate<unknown>((frame) => translateEvent(this.translator, frame));
  readonly #whenOnline: WhenOnline;
  #models?: Promise<void>;

  constructor(
    settings: AdapterSettings<OpencodeOptions>,
    readonly link: AdapterLink,
  ) {
    const options = (this.options = settings.options ?? {});
    this.translator = new Translator(link, options.contextWindow);
    this.http = new HttpClient(settings, {
      query: { directory: options.directory },
      isMissing: ({ name, _tag }) => /^(Session|Permission|Question)?NotFoundError$/.test(text(_tag ?? name) ?? ''),
    });
    this.#whenOnline = stayConnected(link, options, (attempt) => this.#listen(attempt));
  }

  /** A GET, or with a body a POST. */
  async call(route: string, body?: JsonObject): Promise<Json | undefined> {
    return (await this.http.json(route, { body, signal: this.link.signal })).data;
  }

  /** Resolves once the events of a command would be heard. */
  async ready(): Promise<void> {
    await this.#whenOnline();
    await this.#gate.opened();
  }

  load(session: SessionState): Promise<void> {
    // Without a link the connection's status says why, and the session is fetched when the link opens.
    return this.#whenOnline().then(
      () => this.#fetch(({ fetchSession }) => fetchSession(this, session)),
      () => {},
    );
  }

  loadOlder(session: SessionState, cursor: string): Promise<void> {
    return this.#fetch(({ fetchOlder }) => fetchOlder(this, session, cursor));
  }

  async learnModels(): Promise<void> {
    if (this.options.contextWindow) return;
    await (this.#models ??= this.call('/config/providers').then(
      (reply) => this.translator.providers(reply),
      // A portal may well block this route. The context window is then unknown.
      () => {},
    ));
  }

  #fetch(use: (snapshot: typeof import('./snapshot.js')) => Promise<void>): Promise<void> {
    return this.#gate.holdDuring(import('./snapshot.js').then(use));
  }

  async #listen({ signal, resumed, opened, alive }: Attempt): Promise<void> {
    const response = await this.http.stream('/event', { signal });
    let listening = false;
    await new Promise((resolve, reject) => {
      readEvents(response, {
        maxFrameSize: this.options.maxFrameSize,
        onActivity: alive,
        onEvent: ({ data }) => {
          // The server has subscribed us by its first event, so nothing can fall between a fetch and the stream.
          if (!listening) {
            listening = true;
            void this.#gate.holdDuring(this.learnModels());
            if (resumed) this.#fetch(({ catchUp }) => catchUp(this)).catch(reject);
            opened();
          }
          this.#gate.pass(parseJson(data) ?? data);
        },
      }).then(resolve, reject);
    });
  }
}
