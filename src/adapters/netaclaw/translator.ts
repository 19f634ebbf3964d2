import type { AdapterLink } from '../../model/adapter.js';
import type { Dispatch } from '../../model/events.js';
import { createId } from '../../model/id.js';
import type { JsonObject } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { readRecord, readTodos } from '../../model/todo-results.js';
import { tolerate } from '../shared/frames.js';
import { object } from '../shared/read.js';
import { Answer, answerIdFor } from './answer.js';
import type { NetaclawNames } from './names.js';
import { firstText, readId, toApproval, toContext, toUsage } from './records.js';

/** In a session's memory while it has a prompt but no id from the server. */
const UNNAMED = 'netaclaw:unnamed';

export const hasServerId = (session: SessionState): boolean => !session.isNew && !session.memory.get(UNNAMED);

export interface TranslatorHooks {
  readonly adopted?: (session: SessionState) => void;
  /** Fetches an answer that is behind. `then` is given once its run has ended. Absent if there is no history. */
  readonly catchUp?: (session: SessionState, then?: () => void) => void;
}

type Handler = (fields: JsonObject, session: SessionState) => void;

/** Turns frames into events. It needs no network. */
export class Translator {
  /** For prompts that we sent, our id by the server's. */
  readonly promptIds = new WeakMap<SessionState, Map<string, string>>();
  readonly #answers = new WeakMap<SessionState, { answer: Answer; epoch: number }>();
  readonly #handlers: Map<unknown, Handler>;
  /** Sessions that frames have named. A new chat's id is none of them. */
  readonly #heardOf = new Set<string>();
  #unnamed?: SessionState;
  #lastPrompted?: SessionState;
  /** The server has sent text without the id of a session that had one. */
  #omitsIds = false;

  constructor(
    readonly link: AdapterLink,
    readonly names: NetaclawNames,
    private readonly hooks: TranslatorHooks = {},
  ) {
    const prose =
      (type: 'text' | 'reasoning'): Handler =>
      (fields, session) => {
        const delta = firstText(fields, names.textFields);
        if (delta === undefined) throw new TypeError(`"${names.textFields.join('" or "')}" must be a string`);
        this.#omitsIds ||= hasServerId(session) && !readId(fields.sessionId);
        this.#streaming(session)?.write(type, delta);
      };
    this.#handlers = new Map<unknown, Handler>([
      ['token', prose('text')],
      ['thinking', prose('reasoning')],
      ['thinking_delta', prose('reasoning')],
      ['thinking_done', (_, session) => this.answerOf(session)?.endThinking()],
      [names.skillStart, (fields, session) => this.#streaming(session)?.skill(fields, 'running', true)],
      [names.skillProgress, (fields, session) => this.#streaming(session)?.skill(fields, 'running', false)],
      [names.skillEnd, (fields, session) => this.#streaming(session)?.skill(fields, 'completed', false)],
      ['todo_update', (fields, session) => this.#todos(fields, session)],
      ['token_update', (fields, session) => this.#usage(session, fields.current, fields.context)],
      ['done', (fields, session) => this.#done(fields, session)],
      [names.error, (fields, session) => this.#failed(fields, session)],
    ]);
    if (!names.approvalRequest) return;
    this.#handlers.set(names.approvalRequest, (fields, session) =>
      this.to(session)({ type: 'approval.request', ...toApproval(fields) }),
    );
  }

  /** Refuses a prompt whose answer could not be told from one that is under way. */
  checkPrompt(session: SessionState): void {
    const others = this.running().filter((other) => other !== session);
    if (this.#omitsIds && others.length) throw new Error('Another chat must finish its answer first.');
    if (!hasServerId(session) && others.some((other) => other === this.#unnamed)) {
      throw new Error('Another new chat is waiting for its first answer.');
    }
  }

  to(session: SessionState): Dispatch {
    return (event) => this.link.dispatch({ ...event, sessionId: session.id });
  }

  /** Translates a frame, and says which session it was of. */
  frame(raw: unknown): SessionState | undefined {
    return tolerate(this.link.dispatch, raw, () => {
      const frame = readRecord(raw);
      if (!frame) throw new TypeError('A frame must be a JSON object');
      const handle = this.#handlers.get(frame.type);
      if (!handle) return void this.link.dispatch({ type: 'unknown', frame: raw });
      const fields = { ...frame, ...object(frame.data) };
      const session = this.#route(readId(fields.sessionId), frame.type === 'done');
      if (session) handle(fields, session);
      return session;
    });
  }

  /** The answer of the run under way. */
  answerOf(session: SessionState): Answer | undefined {
    const known = this.#answers.get(session);
    return known?.epoch === session.epoch && isActive(session.run.get()) ? known.answer : undefined;
  }

  /** The sessions that have one. */
  running(): SessionState[] {
    return this.link.state.sessions.values().filter((session) => this.answerOf(session));
  }

  /** Starts the run that answers the session's last prompt. */
  begin(session: SessionState): Answer {
    const last = session.messages.last?.info.get();
    const id = last?.role === 'user' ? answerIdFor(last.id) : last && !last.outcome ? last.id : createId('answer');
    const answer = new Answer(id, session, this.to(session));
    this.to(session)({ type: 'run.start' });
    this.#answers.set(session, { answer, epoch: session.epoch });
    return answer;
  }

  /** A prompt has gone out. A new chat takes `id`, or else the first unknown one that a frame brings. */
  prompted(session: SessionState, id?: string): void {
    this.#lastPrompted = session;
    if (!hasServerId(session)) {
      if (id) this.#adopt(session, id);
      else (this.#unnamed = session).memory.set(UNNAMED, true);
    }
    if (!this.answerOf(session)) this.begin(session);
  }

  end(session: SessionState, error?: Problem): void {
    const status = error ? 'failed' : session.run.get()?.stopping ? 'cancelled' : 'completed';
    this.to(session)({ type: 'run.end', status, error });
  }

  #adopt(session: SessionState, id: string): void {
    if (this.#unnamed === session) this.#unnamed = undefined;
    session.memory.delete(UNNAMED);
    this.to(session)({ type: 'session.adopt', id });
    this.hooks.adopted?.(session);
  }

  /** The session of a frame, unless that has been deleted. */
  #route(id: string | undefined, isDone: boolean): SessionState | undefined {
    const { state } = this.link;
    const kept = (session?: SessionState) => (state.sessions.get(session?.id) === session ? session : undefined);
    const unnamed = kept(this.#unnamed);
    const awaited = unnamed && this.answerOf(unnamed) && unnamed;
    if (!id) {
      const [only, another] = awaited ? [awaited] : this.running();
      if (another) throw new TypeError('"sessionId" is needed while several sessions run');
      return only ?? kept(this.#lastPrompted ?? state.current.get());
    }
    const known = state.sessions.get(id);
    if (this.#heardOf.has(id)) return known;
    this.#heardOf.add(id);
    const isOthers = known && (known.messages.ids.length || this.answerOf(known));
    // We gave a stalled run up, but the server may not have.
    const stalled = unnamed?.messages.last?.info.get().error?.code === 'stalled';
    // A server that has forgotten a session answers under a new id.
    const forgotten = isDone && this.#omitsIds && !known ? this.running()[0] : undefined;
    const heir = awaited ?? forgotten ?? (isDone || stalled ? unnamed : undefined);
    if (heir && !isOthers) this.#adopt(heir, id);
    return state.session(id);
  }

  /** The answer that a frame adds to. Frames have no offsets, so after a gap none can be placed. */
  #streaming(session: SessionState): Answer | undefined {
    const { catchUp } = this.hooks;
    let answer = this.answerOf(session);
    if (!answer) {
      // A run that we did not start has been under way for who knows how long.
      const ours = session.run.get()?.status === 'waiting';
      if (!ours && session.isNew) return undefined;
      answer = this.begin(session);
      answer.behind = !ours && !!catchUp;
    }
    if (!answer.behind) return answer;
    catchUp?.(session);
    return undefined;
  }

  #todos(fields: JsonObject, session: SessionState): void {
    const todos = readTodos(fields.todos);
    if (!todos) throw new TypeError('"todos" must be a list of items with an id, content and a known status');
    const answer = this.answerOf(session) && this.#streaming(session);
    if (answer) answer.todos(todos);
    else this.to(session)({ type: 'todos.update', todos });
  }

  #usage(session: SessionState, reported: unknown, context?: unknown): void {
    const answer = this.answerOf(session);
    const usage = toUsage(reported);
    this.to(session)({ type: 'usage.update', context: toContext(context) });
    if (!answer || !usage || answer.behind) return;
    answer.counted = true;
    this.to(session)({ type: 'message.update', messageId: answer.id, usage });
  }

  #done(fields: JsonObject, session: SessionState): void {
    if (!this.answerOf(session)?.counted) this.#usage(session, fields.usage);
    this.#finish(session);
  }

  #failed(fields: JsonObject, session: SessionState): void {
    const message = firstText(fields, this.names.errorFields) ?? 'The server gave no reason.';
    if (this.answerOf(session)) this.#finish(session, { message });
    else this.to(session)({ type: 'notice', level: 'error', message });
  }

  #finish(session: SessionState, error?: Problem): void {
    const answer = this.answerOf(session);
    const end = (): void => void (this.answerOf(session) === answer && this.end(session, error));
    if (!answer || answer.ending) return;
    answer.ending = true;
    if (answer.behind && this.hooks.catchUp) this.hooks.catchUp(session, end);
    else end();
  }
}
