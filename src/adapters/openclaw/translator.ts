import type { AdapterLink } from '../../model/adapter.js';
import { isObject, type JsonObject } from '../../model/json.js';
import type { SessionState } from '../../model/state.js';
import { tolerate } from '../shared/frames.js';
import { object, required, text } from '../shared/read.js';
import { toTaskUpdate } from './progress.js';
import { toAnswers, toApproval, toDecision, toQuestionRequest } from './requests.js';
import { agentOf, isRoot, toSessionUpdate } from './sessions.js';
import { Thread, type Hooks } from './thread.js';

/** Events that say nothing of a conversation, or repeat what another has said. */
const BACKGROUND =
  /^(tick|presence|health|heartbeat|cron|shutdown|connect\.challenge|update\.available|session\.approval|models\.snapshot|(skills|progressCard|chat\.metadata)\.changed)$/;

/** Turns the Gateway's events into ours. It needs no network. */
export class Translator {
  /** The ids of approvals that a plugin asked for, which are answered by another method. */
  readonly pluginApprovals = new Set<string>();
  /** The list of sessions has been asked for, perhaps for one agent, so new ones belong in it. */
  listing?: { readonly agentId?: string };
  readonly #threads = new WeakMap<SessionState, Thread>();

  constructor(
    readonly link: AdapterLink,
    private readonly hooks: Hooks = {},
  ) {}

  /** Starts to take a session's events. */
  follow(session: SessionState): Thread {
    let thread = this.#threads.get(session);
    if (!thread) {
      thread = new Thread(session, (event) => this.link.dispatch({ ...event, sessionId: session.id }), this.hooks);
      this.#threads.set(session, thread);
    }
    return thread;
  }

  /** The Gateway sends every session's events. Ours are those that were opened or sent in, and their subagents. */
  find(sessionKey: unknown): Thread | undefined {
    const session = this.link.state.sessions.get(text(sessionKey));
    return session?.parent.get() ? this.follow(session) : session && this.#threads.get(session);
  }

  frame(frame: unknown): void {
    tolerate(this.link.dispatch, frame, () => {
      if (!isObject(frame)) throw new TypeError('A frame must be a JSON object');
      const known = frame.type === 'event' && this.event(required(frame, 'event'), object(frame.payload));
      if (!known) this.link.dispatch({ type: 'unknown', frame });
    });
  }

  /** Handles an event, or an entry of a list that has the same shape, and says whether its name is a known one. */
  event(name: string, payload: JsonObject): boolean {
    switch (name) {
      case 'chat':
      case 'agent': {
        const thread = this.find(name === 'chat' ? required(payload, 'sessionKey') : payload.sessionKey);
        const known = thread?.[name](payload) ?? true;
        if (thread) this.hooks.heard?.(thread.session);
        return known;
      }
      case 'session.tool':
        return this.event('agent', payload);
      case 'session.message':
        this.find(payload.sessionKey)?.stored(object(payload.message));
        return true;
      case 'sessions.changed':
        this.#sessionChanged(payload);
        return true;
      case 'task':
        this.#task(object(payload.task));
        return true;
      case 'exec.approval.requested':
      case 'plugin.approval.requested':
        if (name.startsWith('plugin')) this.pluginApprovals.add(required(payload, 'id'));
        this.find(object(payload.request).sessionKey)?.emit(toApproval(payload));
        return true;
      case 'question.requested': {
        const thread = this.find(payload.sessionKey);
        thread?.emit(toQuestionRequest(payload, thread.session));
        return true;
      }
      case 'exec.approval.resolved':
      case 'plugin.approval.resolved':
      case 'question.resolved':
        this.#resolved(payload);
        return true;
      default:
        return BACKGROUND.test(name);
    }
  }

  #resolved(payload: JsonObject): void {
    const id = required(payload, 'id');
    const pending = this.link.state.requests.values().find(({ request }) => request.id === id);
    if (!pending) return;
    const { emit } = this.follow(pending.session);
    if (pending.kind === 'approval')
      return emit({ type: 'approval.resolved', id, decision: toDecision(payload.decision) });
    const answers = toAnswers(pending.request.questions, payload);
    emit({ type: 'question.resolved', id, answers, outcome: payload.status === 'expired' ? 'expired' : undefined });
  }

  #task(task: JsonObject): void {
    const thread = this.find(task.sessionKey);
    if (!thread) return;
    const runId = thread.activeRunId;
    const update = toTaskUpdate(task, runId ? thread.answer(runId).messageId : '');
    const card = thread.session.subagents.get(update.id);
    // It can come before the call that spawned it returns. One of an earlier run belongs to a page not yet loaded.
    if (update.type === 'task.update' || card || (runId && update.status === 'running')) thread.emit(update);
  }

  #isListed(sessionId: string, info: JsonObject): boolean {
    const { listing } = this;
    return !!listing && isRoot(info) && (!listing.agentId || listing.agentId === agentOf(sessionId));
  }

  #sessionChanged(payload: JsonObject): void {
    const sessionId = text(payload.sessionKey);
    const info = object(payload.session);
    const isKnown = !!this.link.state.sessions.get(sessionId);
    if (payload.reason === 'delete') {
      if (isKnown) this.link.dispatch({ type: 'session.remove', sessionId });
    } else if (sessionId && info.key && (isKnown || this.#isListed(sessionId, info))) {
      this.link.dispatch({ ...toSessionUpdate(info), sessionId });
    }
    this.find(sessionId)?.changed();
  }
}
