import type { OutgoingMessage } from '../../../model/adapter.js';
import { AgentError, toProblem } from '../../../model/problem.js';
import { executeTool, findTool } from '../client-tools.js';
import type { HttpClient } from '../http.js';
import { RunStream } from '../run-stream.js';
import { dropOrphans, removeLastAnswer } from '../take-back.js';
import type { AnyWire, ClientOwnedOptions, Protocol, Reply, RunResult, Turn, Wait } from './protocol.js';
import { abandoned, holdsSecret, masked, withForm, withResult } from './replies.js';
import { requestOf, type Thread } from './thread.js';

const TITLE_LENGTH = 80;

/** An answer may wait for the rest of its set until its own request has expired. */
const hasLapsed = (wait: Wait): boolean => (requestOf(wait)?.expiresAt ?? Infinity) <= Date.now();

/** Runs one root session: it posts each turn, reads the reply, and gathers what the next turn must bring. */
export class Conversation<Wire extends AnyWire> {
  /** Aborts when the user stops. What was under way then has no further effect. */
  #going = new AbortController();
  #stream?: RunStream;
  #toolsDone: Promise<unknown> = Promise.resolve();
  #toolRounds = 0;
  #undoRevert?: () => void;
  /** Answers that must not be stored, by request id, until the rest of their set is in. */
  readonly #secrets = new Map<string, Reply>();

  constructor(
    readonly thread: Thread<Wire>,
    private readonly protocol: Protocol<Wire>,
    private readonly http: HttpClient,
    private readonly options: ClientOwnedOptions,
  ) {
    thread.run.signal.addEventListener('abort', () => this.#going.abort());
  }

  async send(prompt: OutgoingMessage): Promise<void> {
    const { session, dispatch } = this.thread.run;
    this.#startAfresh();
    await this.#post({ prompt, waits: this.thread.record.waits.map(abandoned) });
    if (session.info.get().title) return;
    const title = [...(prompt.text.trim() || (prompt.files?.[0]?.name ?? '')).slice(0, 2 * TITLE_LENGTH)];
    dispatch({ type: 'session.update', title: title.slice(0, TITLE_LENGTH).join(''), createdAt: Date.now() });
  }

  async regenerate(): Promise<void> {
    const { session, dispatch } = this.thread.run;
    if (!session.messages.ids.length || session.run.get()?.status === 'running') return;
    this.#startAfresh();
    dispatch({ type: 'run.start' });
    try {
      await this.#post({ regenerate: true, waits: [] });
    } catch (error) {
      // The old answer stands, and must not be marked as failed.
      this.thread.end('cancelled');
      throw error;
    }
  }

  /** Keeps an answer. The last of a set posts them all, and is forgotten if that fails. */
  async answer(sessionId: string, id: string, reply: Reply): Promise<void> {
    const { thread } = this;
    const isAsked = (wait: Wait): boolean =>
      requestOf(wait)?.id === id && (wait.sessionId ?? thread.run.sessionId) === sessionId;
    const asked = thread.record.waits.find(isAsked);
    if (!asked) throw new AgentError('not-found', 'The agent no longer waits for this answer.');
    const answered = { ...asked, reply };
    const waits = (): Wait[] =>
      thread.record.waits.map((wait) =>
        isAsked(wait) ? answered : { ...wait, reply: wait.reply ?? this.#secrets.get(wait.id) },
      );

    if (waits().some((wait) => !wait.reply && thread.isOpen(wait))) {
      // An answer that cannot be worded is refused now, while it can still be changed.
      this.#compose({ waits: [answered] });
      if (holdsSecret(answered)) this.#secrets.set(asked.id, reply);
      else this.#keepReply(asked, reply);
      return;
    }
    const { signal } = this.#going;
    await this.#toolsDone;
    this.#toolRounds = 0;
    if (!signal.aborted) await this.#post({ waits: waits().map((wait) => (hasLapsed(wait) ? abandoned(wait) : wait)) });
  }

  /** Goes back to a prompt. With no id it takes that back, unless a turn has been posted since. */
  revert(promptId: string | undefined): void {
    if (promptId === undefined) {
      this.#undoRevert?.();
      this.#undoRevert = undefined;
    } else {
      this.#undoRevert = this.thread.rewind(promptId);
      this.#halt();
    }
  }

  stop(): void {
    this.#halt();
    this.thread.end('cancelled');
  }

  /** Takes up a run whose stream went with an earlier page or connection. Nothing is posted. */
  recover(): void {
    const { run, record } = this.thread;
    const status = run.session.run.get()?.status;
    if (status === 'waiting') return;
    if (record.streaming && this.protocol.resumeRoute?.(run.sessionId)) {
      run.dispatch({ type: 'run.start' });
      void this.#follow((this.#stream = new RunStream(this.http, run, this.options)), true);
    } else if (status === 'running') {
      this.thread.end('cancelled');
    } else if (status === 'suspended') {
      // Their requests are closed, so restoring took these calls for dead. They wait for the rest of their set.
      for (const wait of record.waits)
        if (requestOf(wait) && wait.reply) this.thread.showCall(wait, { status: 'running' });
    }
  }

  #halt(): void {
    this.#going.abort();
    this.#going = new AbortController();
    this.#stream?.abort();
    this.#toolsDone = Promise.resolve();
    this.#secrets.clear();
  }

  #startAfresh(): void {
    this.#halt();
    this.#toolRounds = 0;
    this.thread.endSubagents();
  }

  #keepReply({ id, call }: Wait, reply: Reply): void {
    const isSame = (wait: Wait): boolean => wait.id === id && !wait.call === !call;
    this.thread.save({ waits: this.thread.record.waits.map((wait) => (isSame(wait) ? { ...wait, reply } : wait)) });
  }

  #compose(turn: Turn): { wire: Wire; body: object } {
    const wire = structuredClone(this.thread.record.wire);
    return { wire, body: this.protocol.compose(wire, { ...turn, waits: turn.waits.map(withResult) }, this.thread.run) };
  }

  /** Resolves once the backend has taken the turn. If it does not, the thread is as it was. */
  async #post(turn: Turn): Promise<void> {
    const { thread } = this;
    const { signal } = this.#going;
    const before = thread.record;
    const { body, wire: sent } = this.#compose(turn);
    const wire = turn.waits.some(holdsSecret) ? this.#compose({ ...turn, waits: turn.waits.map(masked) }).wire : sent;
    const stream = (this.#stream = new RunStream(this.http, thread.run, this.options));
    // The prompt is on show already, so a reload from here on must find it in the conversation too.
    if (turn.prompt) thread.save({ wire, waits: [], streaming: true });
    const undoRevert = this.#undoRevert;
    this.#undoRevert = undefined;
    try {
      await stream.post('', { ...(await this.protocol.extras()), ...body });
    } catch (error) {
      stream.abort();
      if (signal.aborted && !thread.run.signal.aborted) return;
      thread.save({ streaming: false, ...before });
      this.#undoRevert = undoRevert;
      throw error;
    }
    if (signal.aborted) return;
    this.#secrets.clear();
    thread.save({ wire, waits: [], streaming: true });
    thread.run.dispatch({ type: 'run.start' });
    if (turn.regenerate) removeLastAnswer(thread.run);
    else if (!turn.prompt) thread.showAnswers(turn.waits);
    dropOrphans(thread.run);
    void this.#follow(stream);
  }

  async #follow(stream: RunStream, isRecovered = false): Promise<void> {
    const { thread, protocol } = this;
    const { signal } = this.#going;
    try {
      const reader = protocol.read(thread.record.wire, thread.run, () => thread.save());
      let broken: unknown = new AgentError('unreachable', 'The stream ended before the run did.');
      await stream.read(reader, protocol.resumeRoute?.(thread.run.sessionId)).catch((error: unknown) => {
        broken = error;
        // Leaving the page breaks the stream too, which must not be stored as a failure. Such a page runs no timer.
        return new Promise((resolve) => setTimeout(resolve));
      });
      if (signal.aborted) return;
      await this.#conclude(reader.result() ?? { status: 'failed', error: toProblem(broken) }, signal, isRecovered);
    } catch (error) {
      if (!signal.aborted) thread.end('failed', toProblem(error));
    }
  }

  async #conclude(
    { status, error, waits: ended = [] }: RunResult,
    signal: AbortSignal,
    isRecovered: boolean,
  ): Promise<void> {
    const { thread } = this;
    const { tools, maxToolRounds = 20 } = this.options;
    if (!ended.length) return thread.end(status, error);
    const waits = ended.map((wait) => withForm(wait, tools));
    const asks = thread.suspendOn(waits);
    // The tab that posted this run may still be open, and carrying out its calls.
    if (isRecovered) return asks ? undefined : thread.end('cancelled');
    const unknown = waits.find(({ call }) => call && !findTool(tools, call.name))?.call;
    if (unknown && !asks) {
      throw new AgentError('configuration', `The agent called "${unknown.name}", which "tools" does not have.`);
    }
    if (!asks && this.#toolRounds++ >= maxToolRounds) {
      throw new AgentError('turn-limit', `The agent called the page's tools ${maxToolRounds} times in a row.`);
    }
    await (this.#toolsDone = Promise.all(waits.map((wait) => this.#carryOut(wait, signal))));
    if (!asks && !signal.aborted) await this.#post({ waits: thread.record.waits });
  }

  async #carryOut(wait: Wait, signal: AbortSignal): Promise<void> {
    const { thread } = this;
    const tool = wait.call && findTool(this.options.tools, wait.call.name);
    if (!wait.call || !tool) return;
    if (wait.question) return thread.showCall(wait, { hidden: true });
    thread.showCall(wait, { status: 'running' });
    const context = { callId: wait.id, sessionId: thread.run.sessionId, signal };
    const reply: Reply = wait.reply ?? (await executeTool(tool, wait.call.input, context));
    if (signal.aborted) return;
    this.#keepReply(wait, reply);
    const { output, error } = reply;
    thread.showCall(wait, { status: error === undefined ? 'completed' : 'error', output, error });
  }
}
