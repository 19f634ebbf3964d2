import type { AgentAdapter, OutgoingMessage } from '../model/adapter.js';
import type { AgentEvent } from '../model/events.js';
import { createId } from '../model/id.js';
import { Cell, subscribe } from '../model/reactive.js';
import { isActive, type Rating, type SessionInfo, type Transcript } from '../model/records.js';
import type { ApprovalAnswer, QuestionAnswer } from '../model/requests.js';
import { isBusy } from '../model/selectors/runs.js';
import { isImported, sessionList, transcriptOf } from '../model/selectors/transcript.js';
import { AgentState, type SessionState } from '../model/state.js';
import { answerRequest } from './answer-request.js';
import { Backend, type Apply } from './backend.js';
import type { ExportOptions } from './export.js';
import { loadHistory } from './load-history.js';
import { Persistence, type StorageScope } from './persistence.js';
import { keptFiles } from './prompt-extras.js';
import { applyEvent, type Report } from './reports.js';
import { sendPrompt } from './send-prompt.js';
import type { ArgumentsOf, Command } from './session-commands.js';
import { wipeUser } from './stores.js';

export type { Report };

export interface ConnectOptions {
  /** The session to open. Defaults to the one last on show. */
  readonly session?: string;
  /** Where to keep what a reload must not lose. Without it nothing is stored. */
  readonly storage?: StorageScope;
}

/** The event controller: it owns the state, applies a backend's events to it, and carries out the user's requests. */
export class AgentController {
  readonly state = new AgentState();

  readonly #listeners = new Set<(report: Report) => void>();
  readonly #apply: Apply = (event, session) => {
    const report = applyEvent(this.state, event, session);
    if (report) for (const listener of this.#listeners) listener(report);
  };
  readonly #backend = new Cell(new Backend(this.state, this.#apply));
  /** Every user whose records this controller has used, since a host may drop the key before it resets. */
  readonly #userKeys = new Set<string | undefined>();
  #persistence?: Persistence;
  #source?: AgentAdapter | Promise<AgentAdapter>;

  constructor(adapter?: AgentAdapter, options?: ConnectOptions) {
    if (adapter) this.connect(adapter, options);
  }

  /** Connects to a backend. The state stays as it is, so call `clear()` first if that is another backend. */
  connect(adapter: AgentAdapter | Promise<AgentAdapter>, { session, storage }: ConnectOptions = {}): void {
    this.disconnect();
    const backend = new Backend(this.state, this.#apply);
    const ownsConversations = (): boolean => !!backend.adapter.get() && !backend.adapter.get()?.loadSession;
    this.#backend.set(backend);
    this.#source = adapter;
    this.#persistence = storage && new Persistence(storage, backend.link, ownsConversations);
    if (storage) this.#userKeys.add(storage.userKey);
    if (session) this.state.current.set(this.state.session(session));
    const restoring = this.#persistence?.start(!session, () => void this.#restart());
    backend.open(adapter, restoring);
    void Promise.resolve(restoring).then(() => (backend.link.signal.aborted ? undefined : this.loadSession()));
  }

  /** Connects again to the same backend, as after a failure. */
  reconnect(): void {
    if (!this.#source) return;
    this.state.connection.set({ status: 'online' });
    this.connect(this.#source, { storage: this.#persistence?.scope });
  }

  /** Closes the connection and stops every timer. The state stays. */
  disconnect(): void {
    this.#backend.get().close();
  }

  /** Swaps in an adapter for the same backend, as when a host's render makes a new object. A run goes on. */
  replaceAdapter(adapter: AgentAdapter): void {
    this.#backend.get().adapter.set((this.#source = adapter));
  }

  /** Disconnects and forgets every session. What is stored stays. */
  clear(): void {
    const { state } = this;
    this.disconnect();
    this.#backend.set(new Backend(state, this.#apply));
    this.#source = this.#persistence = undefined;
    state.requests.arrange([]);
    state.sessions.arrange([]);
    state.current.set(state.newSession());
    state.preferences.arrange([]);
    state.catalog.set({});
    state.connection.set({ status: 'online' });
  }

  /** Wipes every conversation and draft, on show or stored, and starts afresh. Call it at logout. */
  async reset(): Promise<void> {
    const adapter = this.#backend.get().adapter.get();
    await this.#restart(() => Promise.all([adapter?.reset?.(), ...[...this.#userKeys].map(wipeUser)]));
  }

  /** Whether the backend has a method, and so whether its control is shown. None acts on an imported conversation. */
  can(method: keyof AgentAdapter): boolean {
    const applies = method.includes('Session') || !isImported(this.state.current.get());
    return applies && !!this.#backend.get().adapter.get()?.[method];
  }

  /** @internal Each connection has its own, which aborts when it ends. */
  get signal(): AbortSignal {
    return this.#backend.get().link.signal;
  }

  /** The files that a prompt may carry, as in an input's `accept`. */
  get accept(): string | undefined {
    return this.can('accept') ? this.#backend.get().adapter.get()?.accept : undefined;
  }

  /** Applies an event. One with no `sessionId` belongs to the session on show. */
  readonly dispatch = (event: AgentEvent): void => this.#apply(event);

  /** Calls `listener`, batched, whenever the result of `select` changes. Returns the function that ends that. */
  subscribe<T>(select: (state: AgentState) => T, listener: (value: T) => void): () => void {
    return subscribe(() => select(this.state), listener);
  }

  /** Calls `listener` for every failure and unknown event. Returns the function that ends that. */
  onReport(listener: (report: Report) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The id of the session on show. */
  get sessionId(): string {
    return this.state.current.get().id;
  }

  /** A session as plain JSON, in the shape that the `history` event takes. By default that is the one on show. */
  transcript(sessionId = this.sessionId): Transcript {
    const session = this.state.sessions.get(sessionId);
    return session ? (JSON.parse(JSON.stringify(transcriptOf(session))) as Transcript) : { messages: [] };
  }

  /** A session, or one of its runs, as Markdown or as JSON that `import` takes. */
  async export(options?: ExportOptions): Promise<string> {
    return (await import('./export.js')).exportSession(this, options);
  }

  /** Shows an exported session. It rejects, and changes nothing, if the text is not one. */
  async import(json: string): Promise<void> {
    await (await import('./import.js')).importSession(this, json);
  }

  /** Shows a session, or with no id a new one. Runs in other sessions go on. */
  async openSession(id?: string): Promise<void> {
    const { state } = this;
    const left = state.current.get();
    if (id === left.id) return;
    state.current.set(id ? state.session(id) : (state.sessions.get(id) ?? state.newSession()));
    const isBlank = !left.messages.ids.length && !left.draft.get() && !keptFiles(left).length;
    if (left.isNew && isBlank) state.sessions.delete(left.id);
    await this.loadSession();
  }

  /** Fetches the list of sessions again, and the history of the one on show. */
  async refresh(): Promise<void> {
    await Promise.all([this.listSessions(), this.loadSession()]);
  }

  /** Fetches the list of sessions, and says whether the backend gave one. */
  listSessions(): Promise<boolean> {
    return this.#command('listSessions', []);
  }

  /** Fetches a session's history. By default that is the one on show. */
  async loadSession(sessionId?: string): Promise<void> {
    const session = this.#session(sessionId);
    if (isImported(session)) return (await import('./import.js')).reopenImport(this, session);
    if (!session.isNew && this.#source) await loadHistory(this.#backend.get(), session);
  }

  /** Fetches the page of history before the oldest message on record. */
  async loadOlder(sessionId?: string): Promise<void> {
    const session = this.#session(sessionId);
    const backend = this.#backend.get();
    return (await import('./session-commands.js')).loadOlderPage(backend, session);
  }

  /** Whether a prompt can be sent now. */
  get canSend(): boolean {
    const session = this.state.current.get();
    const isFree = !isImported(session) && !isBusy(this.state, session);
    return this.state.connection.get().status !== 'offline' && (isFree || this.can('followUp'));
  }

  /** Sends a prompt, and says whether the backend took it. If it did not, the text goes back to the draft. */
  async send(prompt: string | Omit<OutgoingMessage, 'id'>): Promise<boolean> {
    const message = { ...(typeof prompt === 'string' ? { text: prompt } : prompt), id: createId('msg') };
    if (!this.canSend || !(message.text.trim() || message.files?.length)) return false;
    return sendPrompt(this.#backend.get(), this.state.current.get(), message);
  }

  /** Asks the backend to end the run. The run is `stopping` until it has. */
  async stop(): Promise<void> {
    const session = this.state.current.get();
    const mark = (stopping: boolean): void => {
      const run = session.run.get();
      if (!isActive(run)) return;
      session.run.set({ ...run, stopping });
      session.stoppedEpochs[stopping ? 'add' : 'delete'](session.epoch);
    };
    if (!isActive(session.run.get()) || !this.can('stop')) return;
    mark(true);
    if (!(await this.#backend.get().attempt(session, (adapter, run) => adapter.stop?.(run)))) mark(false);
  }

  /** Answers an approval of the session on show or its subagents, and says whether the backend took the answer. */
  async answerApproval({ id, decision, reason, sessionId }: ApprovalAnswer & { sessionId?: string }): Promise<boolean> {
    if (!['allow', 'always', 'deny'].includes(decision))
      throw new TypeError('"decision" must be allow, always or deny.');
    const answer = { id, decision, ...(reason && { reason }) };
    return answerRequest(this.#backend.get(), 'approval', { ...answer, sessionId }, (adapter, run) =>
      adapter.answerApproval!(answer, run),
    );
  }

  /** Answers a question, or with no `answers` cancels it, and says whether the backend took the answer. */
  answerQuestion({ id, answers, sessionId }: QuestionAnswer & { sessionId?: string }): Promise<boolean> {
    return answerRequest(this.#backend.get(), 'question', { id, answers, sessionId }, (adapter, run) =>
      adapter.answerQuestion!({ id, answers }, run),
    );
  }

  /** Closes a subagent, and says whether the backend did. The commands below answer likewise. */
  async closeSubagent(id: string): Promise<boolean> {
    const parent = this.state.sessions.get(id)?.parent.get();
    return !!parent?.subagents.get(id) && this.#command('closeSubagent', [id], parent.id);
  }

  /** The root sessions on record, newest first. `refresh()` fetches the backend's. */
  sessions(): (SessionInfo & { id: string })[] {
    return sessionList(this.state);
  }

  renameSession(id: string, title: string): Promise<boolean> {
    return this.#command('renameSession', [title], id);
  }

  deleteSession(id: string): Promise<boolean> {
    return this.#command('deleteSession', [], id);
  }

  /** Fetches the models, agents and commands into `state.catalog`. */
  loadCatalog(): Promise<boolean> {
    return this.#command('loadCatalog', []);
  }

  async regenerate(): Promise<boolean> {
    return !isBusy(this.state, this.state.current.get()) && this.#command('regenerate', []);
  }

  /** Undoes a message and all after it, or with no id takes that back. */
  revert(messageId?: string): Promise<boolean> {
    return this.#command('revert', [messageId]);
  }

  rate(messageId: string, rating: Rating): Promise<boolean> {
    return this.#command('rate', [messageId, rating]);
  }

  compact(): Promise<boolean> {
    return this.#command('compact', []);
  }

  /** Fetches the session's changed files into its `info.changes`. */
  loadChanges(): Promise<boolean> {
    return this.#command('loadChanges', []);
  }

  async readArtifact(id: string): Promise<Blob | undefined> {
    const session = this.#session();
    const backend = this.#backend.get();
    return (await import('./session-commands.js')).readArtifact(backend, session, id);
  }

  async #command<Method extends Command>(
    method: Method,
    args: ArgumentsOf<Method>,
    sessionId?: string,
  ): Promise<boolean> {
    const session = this.#session(sessionId);
    const backend = this.#backend.get();
    const { runCommand } = await import('./session-commands.js');
    const done = await runCommand(backend, session, method, args);
    this.#persistence?.touch(session);
    return done;
  }

  /** Drops the state without saving it, and connects again after `between`. */
  async #restart(between?: () => Promise<unknown>): Promise<void> {
    const [source, storage] = [this.#source, this.#persistence?.scope];
    this.#persistence?.abandon();
    this.clear();
    await between?.();
    if (source && !this.#source) this.connect(source, { storage });
  }

  #session(id?: string): SessionState {
    return id === undefined ? this.state.current.get() : this.state.session(id);
  }
}
