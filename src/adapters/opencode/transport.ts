import type { AdapterLink, AdapterSettings } from '../../model/adapter.js';
import type { Json, JsonObject } from '../../model/json.js';
import { AgentError, toProblem } from '../../model/problem.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { FrameGate } from '../shared/frames.js';
import { HttpClient, path } from '../shared/http.js';
import { object, parseJson, text } from '../shared/read.js';
import { stayConnected, type Attempt, type WhenOnline } from '../shared/reconnect.js';
import { readEvents } from '../shared/sse.js';
import { translateEvent } from './events.js';
import type { OpencodeOptions } from './options.js';
import { Translator } from './translator.js';

/** What the server says of the whole folder. */
interface Folder {
  readonly statuses: ReadonlyMap<string, unknown>;
  readonly permissions: unknown;
  readonly questions: unknown;
}

/** One connection to a server: its event stream, and the fetches that fill in what the stream does not repeat. */
export class Transport {
  readonly translator: Translator;
  readonly #options: OpencodeOptions;
  readonly #http: HttpClient;
  readonly #gate = new FrameGate<unknown>((frame) => translateEvent(this.translator, frame));
  readonly #whenOnline: WhenOnline;
  #models?: Promise<void>;

  constructor(
    settings: AdapterSettings<OpencodeOptions>,
    private readonly link: AdapterLink,
  ) {
    const options = (this.#options = settings.options ?? {});
    this.translator = new Translator(link, options.contextWindow);
    this.#http = new HttpClient(settings, {
      query: { directory: options.directory },
      isMissing: ({ name, _tag }) => /^(Session|Permission|Question)?NotFoundError$/.test(text(_tag ?? name) ?? ''),
    });
    this.#whenOnline = stayConnected(link, options, (attempt) => this.#listen(attempt));
  }

  /** A GET, or with a body a POST. */
  async call(route: string, body?: JsonObject): Promise<Json | undefined> {
    return (await this.#http.json(route, { body, signal: this.link.signal })).data;
  }

  /** Resolves once the events of a command would be heard. */
  async ready(): Promise<void> {
    await this.#whenOnline();
    await this.#gate.opened();
  }

  async load(session: SessionState): Promise<void> {
    // Without a link the connection's status says why, and the session is fetched when the link opens.
    await this.#whenOnline().then(
      () => this.#gate.holdDuring(this.#fetchState([session])),
      () => {},
    );
  }

  async loadOlder(session: SessionState, cursor: string): Promise<void> {
    const page = await this.#fetchPage(session, cursor);
    this.translator.history(session, page.items, page.cursor, true);
    const unread = session.children.values().filter((child) => !child.messages.ids.length);
    if (unread.length) await this.#gate.holdDuring(this.#fetchState(unread, new Set([session])));
  }

  async #listen({ signal, resumed, opened, alive }: Attempt): Promise<void> {
    const response = await this.#http.stream('/event', { signal });
    let listening = false;
    await new Promise((resolve, reject) => {
      readEvents(response, {
        maxFrameSize: this.#options.maxFrameSize,
        onActivity: alive,
        onEvent: ({ data }) => {
          // The server has subscribed us by its first event, so nothing can fall between a fetch and the stream.
          if (!listening) {
            listening = true;
            this.#gate.holdDuring(this.#catchUp(resumed)).catch(reject);
            opened();
          }
          this.#gate.pass(parseJson(data) ?? data);
        },
      }).then(resolve, reject);
    });
  }

  async #catchUp(resumed: boolean): Promise<void> {
    const { state, dispatch } = this.link;
    const shown = state.current.get();
    // Any other session is fetched when it is next opened.
    const stale = state.sessions
      .values()
      .filter(
        (session) => !session.isNew && (session === shown || (!session.parent.get() && isActive(session.run.get()))),
      );
    await Promise.all([
      this.#learnModels(),
      ...(resumed ? stale : []).map((session) =>
        this.#fetchState([session]).catch((error: unknown) => {
          if (toProblem(error).code !== 'not-found') throw error;
          this.translator.emit(session, { type: 'session.remove' });
          if (session === shown)
            dispatch({ type: 'notice', level: 'warning', code: 'session-gone', message: session.id });
        }),
      ),
    ]);
  }

  #learnModels(): Promise<void> {
    // A portal may well block this route. The context window is then unknown.
    return (this.#models ??= this.#options.contextWindow
      ? Promise.resolve()
      : this.call('/config/providers').then(
          (reply) => this.translator.providers(reply),
          () => {},
        ));
  }

  async #fetchState(sessions: SessionState[], seen = new Set<SessionState>()): Promise<void> {
    const [statuses, permissions, questions] = await Promise.all([
      this.call('/session/status'),
      this.call('/permission'),
      this.call('/question'),
      this.#learnModels(),
    ]);
    await this.#fetchSessions(
      sessions,
      { statuses: new Map(Object.entries(object(statuses))), permissions, questions },
      seen,
    );
  }

  async #fetchSessions(sessions: SessionState[], folder: Folder, seen: Set<SessionState>): Promise<void> {
    const fetchOne = async (session: SessionState): Promise<void> => {
      seen.add(session);
      await this.#fetchSessions(await this.#fetchSession(session, folder), folder, seen);
    };
    await Promise.all(
      sessions
        .filter((session) => !seen.has(session))
        .map((session) =>
          fetchOne(session).catch((error: unknown) => {
            // A child that has been deleted keeps its card.
            if (!session.parent.get() || toProblem(error).code !== 'not-found') throw error;
          }),
        ),
    );
  }

  /** Resolves to the children that may have more to tell. */
  async #fetchSession(session: SessionState, folder: Folder): Promise<SessionState[]> {
    const { translator } = this;
    const [info, todos, page] = await Promise.all([
      this.call(path`/session/${session.id}`),
      this.call(path`/session/${session.id}/todo`),
      this.#fetchPage(session),
    ]);
    // Read first, since a card that history shows as ended also ends its child's run.
    const finished = session.children
      .values()
      .filter((child) => child.messages.ids.length && !isActive(child.run.get()) && !folder.statuses.has(child.id));
    const status = object(folder.statuses.get(session.id));
    if (status.type && status.type !== 'idle') translator.emit(session, { type: 'run.start' });
    translator.history(session, page.items, page.cursor);
    translator.session(object(info));
    translator.status(session, status);
    translator.todos(session, todos);
    translator.requests(session, 'approval', folder.permissions);
    translator.requests(session, 'question', folder.questions);
    return session.children.values().filter((child) => !finished.includes(child));
  }

  async #fetchPage({ id }: SessionState, before?: string): Promise<{ items: Json; cursor?: string }> {
    const route = path`/session/${id}/message`;
    const query = { limit: this.#options.pageSize ?? 100, before };
    const { data, headers } = await this.#http.json(route, { query, signal: this.link.signal });
    // Read as empty, it would wipe the conversation.
    if (!Array.isArray(data)) throw new AgentError('malformed', `${route}: the reply is not a list`);
    return { items: data, cursor: headers.get('x-next-cursor') ?? undefined };
  }
}
