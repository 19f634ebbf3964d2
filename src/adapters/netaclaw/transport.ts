import type { Socket } from 'socket.io-client';
import { supply, type AdapterLink, type AdapterSettings } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { AgentError, toProblem } from '../../model/problem.js';
import type { SessionState } from '../../model/state.js';
import { FrameGate } from '../shared/frames.js';
import { HttpClient, errorText, path } from '../shared/http.js';
import { object } from '../shared/read.js';
import { stayConnected, type Attempt, type WhenOnline } from '../shared/reconnect.js';
import { RunWatch } from '../shared/run-watch.js';
import type { NetaclawNames } from './names.js';
import type { NetaclawOptions, NetaclawRoutes } from './options.js';
import { listen } from './socket.js';
import { Translator, hasServerId } from './translator.js';

/** Room for what Socket.IO wraps a command in. */
const ENVELOPE_BYTES = 200;
const METHODS: Partial<Record<keyof NetaclawRoutes, string>> = { rename: 'PATCH', delete: 'DELETE' };

/** One connection to a server: its socket, and the routes that the host has named. */
export class Transport {
  readonly options: NetaclawOptions;
  readonly translator: Translator;
  readonly watch: RunWatch;
  /** The session of this socket's last prompt, which is where the server would store a thinking level. */
  prompted?: SessionState;
  readonly #http: HttpClient;
  readonly #gate = new FrameGate<unknown>((frame) => {
    const session = this.translator.frame(frame);
    if (session) this.watch.heard(session);
  });
  readonly #whenOnline: WhenOnline;
  readonly #due = new Map<SessionState, ReturnType<typeof setTimeout>>();
  #socket?: Socket;

  constructor(
    private readonly settings: AdapterSettings<NetaclawOptions>,
    names: NetaclawNames,
    readonly link: AdapterLink,
    adopted: (session: SessionState) => void,
  ) {
    const options = (this.options = settings.options ?? {});
    const stores = !!options.routes?.history;
    const headers = async (): Promise<Readonly<Record<string, string>> | undefined> => {
      const given = await supply(settings.headers);
      const token = given ? undefined : await supply(settings.token);
      return token ? { authorization: `Bearer ${token}` } : given;
    };
    this.#http = new HttpClient({ ...settings, headers }, { isMissing: ({ code }) => code === 'session_not_found' });
    this.translator = new Translator(link, names, { adopted, catchUp: stores ? this.#catchUp.bind(this) : undefined });
    this.watch = new RunWatch(link, options, stores ? (session) => this.#fetch(session, true) : undefined);
    link.signal.addEventListener('abort', () => this.#due.forEach(clearTimeout));
    this.#whenOnline = stayConnected(link, options, (attempt) => this.#listen(attempt));
  }

  async call(name: keyof NetaclawRoutes, sessionId?: string, body?: { title: string }): Promise<unknown> {
    const route = this.options.routes?.[name];
    const { signal } = this.link;
    if (typeof route !== 'string') return route?.({ sessionId, ...body, signal });
    const [place = '', search] = route.replace(':id', path`${sessionId ?? ''}`).split('?');
    const query = Object.fromEntries(new URLSearchParams(search));
    return (await this.#http.json(place, { method: METHODS[name], query, body, signal })).data;
  }

  /** Resolves once the frames that a command causes would be heard. */
  async ready(): Promise<void> {
    await this.#whenOnline();
    await this.#gate.opened();
  }

  /** Sends a command. `taken` runs before any frame that follows from it. */
  command(frame: JsonObject, taken?: (reply: JsonObject) => void): Promise<void> {
    const { acknowledges, maxCommandSize = 1_000_000, requestTimeoutMs = 30_000 } = this.options;
    return new Promise((resolve, reject) => {
      // Socket.IO would keep it, and send it when nobody expects it any more.
      if (!this.#socket?.connected) throw new AgentError('unreachable', 'The Socket.IO link is down.');
      if (new Blob([JSON.stringify(frame)]).size + ENVELOPE_BYTES > maxCommandSize) {
        throw new AgentError('too-large', `A message with its files may be ${maxCommandSize} bytes at most.`);
      }
      const settle = (lost: Error | null, reply?: unknown): void => {
        if (lost) reject(new AgentError('unreachable', `The server did not confirm it: ${lost.message}`));
        else if (object(reply).error) reject(new Error(errorText(object(reply)) ?? 'The server refused it.'));
        else resolve(taken?.(object(reply)));
      };
      if (acknowledges) return void this.#socket.timeout(requestTimeoutMs).emit('message', frame, settle);
      this.#socket.emit('message', frame);
      settle(null);
    });
  }

  load(session: SessionState): Promise<void> {
    // Without a link the connection's status says why, and the session is fetched when the link opens.
    return this.#whenOnline().then(
      async () => void (await this.#fetch(session)),
      () => {},
    );
  }

  async list(): Promise<void> {
    const fetching = Promise.all([import('./restore.js'), this.call('sessions')]).then(([restore, reply]) => {
      for (const session of restore.restoreSessionList(this.translator, reply)) {
        this.translator.begin(session).behind = !!this.options.routes?.history;
        this.watch.heard(session);
      }
    });
    await this.#gate.holdDuring(fetching);
  }

  /** Fetches a session's history, and says whether it is running. */
  async #fetch(session: SessionState, quiet = false): Promise<boolean> {
    if (!hasServerId(session)) return false;
    let running = false;
    await this.#gate.holdDuring(
      Promise.all([import('./restore.js'), this.call('history', session.id)]).then(([{ restoreSession }, reply]) => {
        running = restoreSession(this.translator, session, reply, quiet);
        if (!quiet) this.watch.heard(session);
      }),
    );
    return running;
  }

  /** As `#fetch`, for when no caller would show a failure. */
  #refetch(session: SessionState): Promise<unknown> {
    return this.#fetch(session).catch((error: unknown) =>
      this.translator.to(session)({ type: 'notice', level: 'warning', ...toProblem(error) }),
    );
  }

  #catchUp(session: SessionState, then?: () => void): void {
    // A session that was never opened is fetched when it is.
    if (!session.messages.ids.length && session !== this.link.state.current.get()) return then?.();
    if (this.#due.has(session) && !then) return;
    const fetch = (): void => {
      clearTimeout(this.#due.get(session));
      this.#due.delete(session);
      void this.#refetch(session).then(then);
    };
    if (then) fetch();
    else this.#due.set(session, setTimeout(fetch, this.options.catchUpIntervalMs ?? 1000));
  }

  #resume(): void {
    const { translator } = this;
    const running = translator.running();
    if (!this.options.routes?.history) {
      const message = 'The link was lost during this answer, so part of it may be missing.';
      for (const session of running) translator.to(session)({ type: 'notice', level: 'warning', message });
      return;
    }
    for (const session of running) translator.answerOf(session)!.behind = true;
    for (const session of new Set([...running, this.link.state.current.get()])) void this.#refetch(session);
  }

  #listen(attempt: Attempt): Promise<void> {
    return listen(this.settings, this.translator.names, attempt, {
      onFrame: (frame) => this.#gate.pass(frame),
      onConnect: (socket) => {
        this.#socket = socket;
        this.prompted = undefined;
        if (attempt.resumed) this.#resume();
        attempt.opened();
      },
    });
  }
}
