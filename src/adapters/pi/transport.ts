import type { AdapterLink, AdapterSettings, RunHandle } from '../../model/adapter.js';
import type { Json, JsonObject } from '../../model/json.js';
import { toProblem } from '../../model/problem.js';
import { requestsOf } from '../../model/reducers/requests.js';
import type { SessionState } from '../../model/state.js';
import { object, objects, required, text } from '../shared/read.js';
import { RelayClient, type RelayClientOptions } from '../shared/relay.js';
import { fitPage, withRoomForFiles } from '../shared/relay-frames.js';
import { RunWatch, type RunWatchOptions } from '../shared/run-watch.js';
import { storedRoots } from '../shared/stored-sessions.js';
import { UpstreamTranslator } from './upstream.js';

export interface PiOptions extends RelayClientOptions, RunWatchOptions {
  /** When a prompt sent mid-run is delivered: after the running tools (`steer`, the default), or after the answer. */
  readonly streamingBehavior?: 'steer' | 'followUp';
  /** About how many session entries a page of history has. The default is 200. */
  readonly pageSize?: number;
}

/** An older pi says at once if it will retry or compact after `agent_end`. */
const SETTLE_MS = 250;
/** A dialog's clock starts at the relay, so its time is up there a little sooner than here. */
const EXPIRY_LEAD_MS = 1000;

/** One connection to the relay, and the sessions that this page follows through it. */
export class Transport {
  readonly relay: RelayClient;
  readonly watch: RunWatch;
  readonly #options: PiOptions;
  readonly #translators = new WeakMap<SessionState, UpstreamTranslator>();
  /** Sessions fetched on this connection. A delta means nothing without what came before, so others' are dropped. */
  readonly #followed = new Set<SessionState>();

  constructor(
    settings: AdapterSettings<PiOptions>,
    private readonly link: AdapterLink,
  ) {
    this.#options = settings.options ?? {};
    this.watch = new RunWatch(link, this.#options, (session) => this.load(session));
    this.relay = new RelayClient(link, withRoomForFiles(settings), {
      backend: 'pi',
      onOpen: ({ resumed }) => (resumed ? this.#catchUp() : undefined),
      onFrame: (frame) => this.#receive(frame),
      onSettled: (id) => this.#retire((request) => request === id),
    });
  }

  translator(session: SessionState): UpstreamTranslator {
    const translator =
      this.#translators.get(session) ??
      new UpstreamTranslator(this.link, session, (act) => {
        const timer = setTimeout(act, SETTLE_MS);
        return () => clearTimeout(timer);
      });
    this.#translators.set(session, translator);
    return translator;
  }

  async call(command: JsonObject, timeoutMs?: number): Promise<JsonObject> {
    const { success, data, error } = await this.relay.request(command, timeoutMs);
    if (!success) throw new Error(text(error) ?? 'pi refused the command.');
    return object(data);
  }

  /** Resolves once the session's events would be heard. */
  async follow(session: SessionState): Promise<void> {
    await this.relay.whenOnline();
    if (!this.#followed.has(session)) await this.load(session);
  }

  async create({ session, dispatch }: RunHandle): Promise<void> {
    const created = await this.call({ type: 'new_session' });
    dispatch({ type: 'session.adopt', id: required(created, 'sessionId') });
    this.translator(session).describe(created);
    this.#followed.add(session);
  }

  /** Fetches a session, or the page before `cursor`, and says whether pi is at work in it. */
  async load(session: SessionState, before?: string): Promise<boolean> {
    // First, since no event may come between the reply and its use.
    const { restoreHistory } = await import('./history.js');
    const reply = await fitPage(this.#options.pageSize ?? 200, (limit) =>
      this.call({ type: 'get_session', sessionId: session.id, limit, before }),
    );
    const translator = this.translator(session);
    const [entries, cursor, running] = [objects(reply.entries), text(reply.cursor), !!reply.running];
    if (before !== undefined) {
      restoreHistory(translator, entries, { cursor, older: true, goesOn: false });
      return running;
    }
    translator.describe(reply);
    if (running) translator.emit({ type: 'run.start' });
    translator.beforeQueue(() => {
      restoreHistory(translator, entries, { cursor, goesOn: running });
      // A run that is still `waiting` is a prompt on its way.
      if (!running && session.run.get()?.status === 'running') translator.end();
    });
    const dialogs = objects(reply.dialogs);
    this.#retire((id) => !dialogs.some((dialog) => dialog.id === id), session);
    for (const frame of [...objects(reply.live), ...dialogs]) translator.take(frame);
    this.#followed.add(session);
    this.watch.heard(session);
    return running;
  }

  #receive(frame: JsonObject): void {
    const session = this.link.state.sessions.get(text(frame.sessionId));
    if (!session || !this.#followed.has(session)) return;
    this.translator(session).take(frame);
    this.watch.heard(session);
  }

  /** Closes requests that were settled elsewhere. One that this page is answering is closed by its reply. */
  #retire(isSettled: (id: Json) => boolean, within?: SessionState): void {
    const { state, dispatch } = this.link;
    for (const { kind, request, session, answering } of within ? requestsOf(state, within) : state.requests.values()) {
      if (answering || !isSettled(request.id)) continue;
      const outcome = (request.expiresAt ?? Infinity) - Date.now() < EXPIRY_LEAD_MS ? 'expired' : undefined;
      dispatch({ type: `${kind}.resolved`, sessionId: session.id, id: request.id, outcome });
    }
    // An extension's command that returned with its dialog open has no event to end its run.
    for (const session of this.#followed) {
      if (session.run.get()?.status === 'suspended' && !requestsOf(state, session).length)
        this.translator(session).end({ outcome: 'completed' });
    }
  }

  async #catchUp(): Promise<void> {
    const { state, dispatch } = this.link;
    this.#followed.clear();
    const matters = (session: SessionState): boolean =>
      session === state.current.get() || !!this.#translators.get(session)?.isRunning;
    for (const session of storedRoots(state).filter(matters)) {
      await this.load(session).catch((error: unknown) => {
        const problem = toProblem(error);
        if (problem.code === 'unreachable') throw error;
        // Connecting again would not mend it, as when a restart has lost the session.
        dispatch({ type: 'run.end', sessionId: session.id, status: 'failed', error: problem });
      });
    }
  }
}
