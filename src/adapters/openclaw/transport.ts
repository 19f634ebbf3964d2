import type { AdapterLink, AdapterSettings } from '../../model/adapter.js';
import type { Json, JsonObject } from '../../model/json.js';
import { toProblem } from '../../model/problem.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { number, object } from '../shared/read.js';
import { stayConnected, type Attempt, type WhenOnline } from '../shared/reconnect.js';
import { RunWatch } from '../shared/run-watch.js';
import { Gateway } from './gateway.js';
import type { OpenclawOptions } from './options.js';
import type { Thread } from './thread.js';
import { Translator } from './translator.js';

/** Keeps the Gateway connected, and the sessions that are followed in step with it. */
export class Transport {
  readonly options: OpenclawOptions;
  readonly translator: Translator;
  readonly watch: RunWatch;
  readonly #whenOnline: WhenOnline;
  /** Sessions whose history is being fetched again, and whether it must be once more after that. */
  readonly #refetching = new Map<SessionState, boolean>();
  #gateway?: Gateway;
  #subscribed = new Set<string>();

  constructor(
    readonly settings: AdapterSettings<OpenclawOptions>,
    readonly link: AdapterLink,
  ) {
    const options = (this.options = settings.options ?? {});
    const watch = (this.watch = new RunWatch(link, options, (session) => this.#poll(session)));
    this.translator = new Translator(link, {
      refetch: (session) => void this.#refetch(session),
      doubt: (session, problem) => watch.doubt(session, problem),
      recovered: (session) => watch.recovered(session),
      heard: (session) => watch.heard(session),
    });
    const heartbeatTimeoutMs = options.heartbeatTimeoutMs ?? 70_000;
    this.#whenOnline = stayConnected(link, { ...options, heartbeatTimeoutMs }, (attempt) => this.#connect(attempt));
  }

  async ready(): Promise<Gateway> {
    await this.#whenOnline();
    return this.#gateway!;
  }

  async call(method: string, params: JsonObject): Promise<Json | undefined> {
    return (await this.ready()).call(method, params);
  }

  /** For what older Gateways lack. */
  async callIfOffered(method: string, params: JsonObject): Promise<Json | undefined> {
    const gateway = await this.ready();
    return gateway.offers(method) ? gateway.call(method, params) : undefined;
  }

  /** Asks for a session's rows as they are stored. Only they tell of usage, steering and other clients' prompts. */
  async subscribe({ id: key }: SessionState): Promise<void> {
    await this.ready();
    if (this.#subscribed.has(key)) return;
    await Promise.all([
      this.callIfOffered('sessions.messages.subscribe', { key }),
      // A run's tool events go only to the link that started it. This has them repeated as `session.tool`.
      this.#subscribed.size || this.callIfOffered('sessions.subscribe', {}),
    ]);
    this.#subscribed.add(key);
  }

  async load(session: SessionState): Promise<void> {
    await this.#fetch(session).finally(() => this.watch.heard(session));
  }

  /** Older Gateways do not say that they are at work, but new parts in history show it. */
  async #poll(session: SessionState): Promise<boolean> {
    const lastPart = (): string | undefined => session.messages.last?.parts.ids.at(-1);
    const before = lastPart();
    const { inFlightRun, sessionInfo } = await this.#fetch(session);
    return !!inFlightRun || object(sessionInfo).hasActiveRun === true || lastPart() !== before;
  }

  async #fetch(session: SessionState): Promise<JsonObject> {
    const isFirst = !this.translator.find(session.id);
    const thread = this.translator.follow(session);
    thread.stale ||= isFirst;
    const gateway = await this.ready();
    try {
      const [{ loadSession }] = await Promise.all([import('./load.js'), this.subscribe(session)]);
      return await loadSession(this, thread);
    } finally {
      // Text in a doubtful place is better than none.
      if (gateway === this.#gateway) thread.stale = false;
    }
  }

  async #refetch(session: SessionState): Promise<void> {
    const isUnderway = this.#refetching.has(session);
    this.#refetching.set(session, isUnderway);
    if (isUnderway) return;
    await import('./load.js')
      .then(({ loadHistory }) => loadHistory(this, this.translator.follow(session)))
      .catch((error: unknown) => this.#report(session, error));
    const again = this.#refetching.get(session);
    this.#refetching.delete(session);
    if (again) await this.#refetch(session);
  }

  /** A lost link shows by itself, and the next one fetches again. */
  #report({ id: sessionId }: SessionState, error: unknown): void {
    const problem = toProblem(error);
    if (problem.code === 'unreachable' || problem.code === 'not-found') return;
    this.link.dispatch({ type: 'notice', sessionId, level: 'warning', ...problem });
  }

  /** Missed events are never sent again. Sessions that are idle and not on show catch up when they are opened. */
  #catchUp(): void {
    const { sessions, current } = this.link.state;
    const threads = sessions.values().flatMap(({ id }): Thread | [] => this.translator.find(id) ?? []);
    const isBusy = (session: SessionState): boolean =>
      isActive(session.run.get()) || session.children.values().some(isBusy);
    for (const thread of threads) {
      const { session } = thread;
      thread.stale = !session.parent.get() || isBusy(session);
      if (session.parent.get() || !(session === current.get() || isBusy(session))) continue;
      this.load(session).catch((error: unknown) => this.#report(session, error));
    }
  }

  async #connect(attempt: Attempt): Promise<void> {
    let lastSeq: number | undefined;
    const gateway = new Gateway(this.settings, attempt, (frame) => {
      const seq = number(object(frame).seq);
      // The Gateway drops events for a client that is slow. Protocol 3 counts over all clients, so it has gaps anyway.
      if (seq && lastSeq && seq > lastSeq + 1 && gateway.hello.protocol !== 3) this.#catchUp();
      lastSeq = seq ?? lastSeq;
      if (gateway === this.#gateway) this.translator.frame(frame);
    });
    await gateway.handshake();
    this.#gateway = gateway;
    this.#subscribed = new Set();
    attempt.opened();
    if (attempt.resumed) this.#catchUp();
    if (this.translator.listing) {
      import('./manage.js')
        .then(({ listSessions }) => listSessions(this))
        .catch((error: unknown) => this.#report(this.link.state.current.get(), error));
    }
    await gateway.closed;
  }
}
