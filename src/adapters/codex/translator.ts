import type { AdapterLink } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { toProblem } from '../../model/problem.js';
import { tolerate } from '../shared/frames.js';
import { object, required, text } from '../shared/read.js';
import type { RunWatch } from '../shared/run-watch.js';
import { handlers } from './notifications.js';
import { requestId, toRequestEvent } from './requests.js';
import { Thread } from './thread.js';

interface TranslatorHooks {
  /** A subagent has started. */
  readonly onSpawned?: (thread: Thread) => void;
  /** A thread has history that the stream does not tell. */
  readonly onStale?: (thread: Thread) => void;
}

/** Notifications that a later turn does not make stale, and that history does not hold. */
const LASTING: readonly unknown[] = ['turn/plan/updated', 'thread/tokenUsage/updated'];

export const isLinkLost = (error: unknown): boolean => toProblem(error).code === 'unreachable';

/** Routes Codex's frames to their threads. Those of a thread that is not followed wait for its history. */
export class Translator {
  /** The open requests of the server, by its ids. */
  readonly requests = new Map<unknown, JsonObject>();
  readonly followed = new Set<Thread>();
  readonly #threads = new Map<string, Thread>();
  readonly #waiting = new Map<string, JsonObject[]>();
  readonly #fetches = new Map<string, number>();

  constructor(
    readonly link: AdapterLink,
    readonly hooks: TranslatorHooks = {},
    readonly watch?: RunWatch,
  ) {}

  thread(id: string): Thread {
    if (!this.#threads.has(id)) this.#threads.set(id, new Thread(id, this));
    return this.#threads.get(id)!;
  }

  /** Frames may have been missed, so every thread waits for its history again. */
  reset(): void {
    this.requests.clear();
    this.followed.clear();
    this.#waiting.clear();
  }

  follow(thread: Thread): void {
    if (this.#fetches.get(thread.id)) return;
    const frames = this.#waiting.get(thread.id) ?? [];
    this.#waiting.delete(thread.id);
    this.followed.add(thread);
    for (const frame of frames) tolerate(this.link.dispatch, frame, () => this.frame(frame));
    this.#showRequests(thread);
    this.watch?.heard(thread.session);
  }

  /** Holds a thread's frames back during a fetch, so that an older snapshot never lands on top of them. */
  async followAfter<T>(thread: Thread, fetch: () => Promise<T>): Promise<T> {
    const count = (change: number): unknown =>
      this.#fetches.set(thread.id, (this.#fetches.get(thread.id) ?? 0) + change);
    this.followed.delete(thread);
    count(1);
    let isLost = false;
    try {
      return await fetch();
    } catch (error) {
      // The next connection fetches again. After any other failure, the stream is better than nothing.
      isLost = isLinkLost(error);
      throw error;
    } finally {
      count(-1);
      if (!isLost && this.link.state.sessions.get(thread.id)) this.follow(thread);
    }
  }

  /** Nothing announces a subagent, so its first frames may have come before the item that names it. */
  adopt(id: string, isNew: boolean): void {
    const child = this.thread(id);
    if (this.followed.has(child) || this.#fetches.get(id)) return;
    if (!isNew) return this.hooks.onStale?.(child);
    this.follow(child);
    this.hooks.onSpawned?.(child);
  }

  /** Takes a notification or a request. */
  frame(frame: JsonObject): void {
    const method = required(frame, 'method');
    const params = object(frame.params);
    const handle = handlers.get(method);
    if (method === 'serverRequest/resolved') return this.settle(params.requestId);
    if (method === 'thread/name/updated' || method === 'thread/deleted') return this.#updateList(method, params);
    if (!params.threadId && (method === 'warning' || frame.id !== undefined)) return this.#unknown(frame);
    if (!handle && frame.id === undefined) return this.#unknown(frame);

    const thread = this.thread(required(params, 'threadId'));
    if (!handle) this.requests.set(frame.id, frame);
    if (!this.followed.has(thread)) return handle && this.#keep(thread, frame);
    if (handle) handle(thread, params);
    else this.#showRequests(thread);
    this.watch?.heard(thread.session);
  }

  /** The server's request with this id is over, whoever ended it. */
  settle(id: unknown): void {
    const threadId = text(object(this.requests.get(id)?.params).threadId);
    this.requests.delete(id);
    if (threadId && this.followed.has(this.thread(threadId))) this.#showRequests(this.thread(threadId));
  }

  requestsOf(threadId: string): JsonObject[] {
    return [...this.requests.values()].filter(({ params }) => object(params).threadId === threadId);
  }

  #showRequests(thread: Thread): void {
    const { session } = thread;
    const open = this.requestsOf(thread.id);
    const ids = open.map(requestId);
    for (const { kind, request, answering, session: asker } of this.link.state.requests.values()) {
      // One that is being answered is retired by the reply, which knows the answer.
      if (asker !== session || answering || ids.includes(request.id) || thread.asyncQuestion.isOpen(request.id))
        continue;
      thread.emit({ type: `${kind}.resolved`, id: request.id, outcome: 'expired' });
    }
    for (const request of open) {
      tolerate(this.link.dispatch, request, () => {
        const messageId = thread.replyOf(text(object(request.params).turnId) ?? '');
        const event = toRequestEvent(request, session, messageId);
        // A question has no item, so its receipt may be the first thing in the reply.
        if (event.type === 'question.request') thread.emit({ type: 'message.update', messageId, role: 'assistant' });
        thread.emit(event);
      });
    }
  }

  #keep({ id }: Thread, frame: JsonObject): void {
    let frames = this.#waiting.get(id) ?? [];
    // A thread that nobody opens keeps one turn at most.
    if (frame.method === 'turn/started' && !this.#fetches.get(id)) {
      frames = LASTING.flatMap((lasting) => frames.filter(({ method }) => method === lasting).slice(-1));
    }
    frames.push(frame);
    this.#waiting.set(id, frames);
  }

  #updateList(method: string, params: JsonObject): void {
    const thread = this.thread(required(params, 'threadId'));
    if (method === 'thread/deleted') {
      this.followed.delete(thread);
      this.#waiting.delete(thread.id);
    }
    if (!this.link.state.sessions.get(thread.id)) return;
    const title = text(params.threadName);
    thread.emit(method === 'thread/deleted' ? { type: 'session.remove' } : { type: 'session.update', title });
  }

  #unknown(frame: JsonObject): void {
    this.link.dispatch({ type: 'unknown', frame });
  }
}
