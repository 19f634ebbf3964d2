import type { AdapterLink, RunHandle } from '../../../model/adapter.js';
import type { EventOf } from '../../../model/events.js';
import { createId } from '../../../model/id.js';
import type { Json } from '../../../model/json.js';
import type { ToolCall } from '../../../model/parts.js';
import { AgentError, type Problem } from '../../../model/problem.js';
import { isActive, type RunOutcome } from '../../../model/records.js';
import { requestKey, type SessionState } from '../../../model/state.js';
import { storeConversation } from '../../../model/stored.js';
import { removeFrom } from '../take-back.js';
import type { AnyWire, Protocol, Wait } from './protocol.js';

const MEMORY_KEY = 'adapter:thread';

export interface ThreadRecord<Wire> {
  /** It grows in place while a run streams, so a page that is leaving stores all that it has shown. */
  readonly wire: Wire;
  readonly waits: readonly Wait[];
  /** A reply was being read. */
  readonly streaming?: boolean;
}

export const requestOf = (wait: Wait): Wait['approval' | 'question'] => wait.approval ?? wait.question;

const rootOf = (session: SessionState): SessionState => {
  const parent = session.parent.get();
  return parent ? rootOf(parent) : session;
};

/** A root session's conversation as the backend wants it, with what it waits for. It needs no network. */
export class Thread<Wire extends AnyWire> {
  /** Bound to the root session, and silent once that is deleted or disconnected. */
  readonly run: RunHandle;

  constructor(
    { state, signal, dispatch }: AdapterLink,
    member: SessionState,
    private readonly protocol: Protocol<Wire>,
  ) {
    const session = rootOf(member);
    this.run = {
      state,
      signal,
      session,
      sessionId: session.id,
      dispatch(event) {
        if (!signal.aborted && state.sessions.get(session.id) === session)
          dispatch({ ...event, sessionId: event.sessionId ?? session.id });
      },
    };
  }

  get record(): ThreadRecord<Wire> {
    const stored = this.run.session.memory.get(MEMORY_KEY) as ThreadRecord<Wire> | undefined;
    return stored ?? { wire: this.protocol.blank(), waits: [] };
  }

  save(changes?: Partial<ThreadRecord<Wire>>): void {
    this.run.session.memory.set(MEMORY_KEY, { ...this.record, ...changes } as unknown as Json);
  }

  /** Whether the user can still answer. */
  isOpen(wait: Wait): boolean {
    const request = requestOf(wait);
    return !!request && !!this.run.state.requests.get(requestKey(this.#sessionOf(wait), request.id));
  }

  /** Keeps what a run has ended on, and puts its requests to the user. Says whether there were any. */
  suspendOn(ended: readonly Wait[]): boolean {
    const { dispatch } = this.run;
    const ids = ended.filter(requestOf).map(({ id }) => id);
    // The user would see the first, and the answer might be taken for the second.
    if (new Set(ids).size < ids.length) throw new AgentError('malformed', 'Two requests have the same id.');
    const waits = ended.map((wait) => {
      const request = requestOf(wait);
      // A backend may ask again under an id that has had its answer.
      if (!request || !this.#sessionOf(wait).settled.has(request.id)) return wait;
      return { ...wait, [wait.approval ? 'approval' : 'question']: { ...request, id: createId('request') } };
    });
    this.save({ waits, streaming: false });
    for (const { approval, question, sessionId } of waits) {
      if (approval) dispatch({ ...approval, type: 'approval.request', sessionId });
      if (question) dispatch({ ...question, type: 'question.request', sessionId });
    }
    const asks = waits.some(requestOf);
    if (asks) dispatch({ type: 'run.end', status: 'suspended' });
    return asks;
  }

  /** Shows the answers that the backend has taken. */
  showAnswers(waits: readonly Wait[]): void {
    for (const wait of waits) {
      const { approval, question, sessionId, reply = {} } = wait;
      const decision = reply.approved === undefined ? undefined : reply.approved ? 'allow' : 'deny';
      const resolved: EventOf<'approval.resolved'> | EventOf<'question.resolved'> | undefined = approval
        ? { type: 'approval.resolved', id: approval.id, decision }
        : question && { type: 'question.resolved', id: question.id, answers: reply.answers };
      if (resolved && this.isOpen(wait)) this.run.dispatch({ ...resolved, sessionId });
      if (decision) this.showCall(wait, { status: reply.approved ? 'running' : 'denied' });
      if (question && wait.call) this.showCall(wait, { status: reply.answers ? 'completed' : 'denied' });
    }
  }

  showCall(wait: Wait, changes: Partial<ToolCall> & { hidden?: boolean }): void {
    const place = this.#sessionOf(wait).tools.get(wait.call ? wait.id : requestOf(wait)?.callId);
    if (!place) return;
    const messageId = place.message.info.get().id;
    this.run.dispatch({ ...changes, type: 'tool.update', sessionId: wait.sessionId, messageId, partId: place.partId });
  }

  end(status: RunOutcome, error?: Problem): void {
    this.save({ streaming: false });
    this.endSubagents();
    this.run.dispatch({ type: 'run.end', status, error });
  }

  /** No subagent outlives the stream that reports on it. */
  endSubagents(session = this.run.session): void {
    for (const child of session.children.values()) {
      this.endSubagents(child);
      if (!isActive(child.run.get())) continue;
      this.run.dispatch({
        type: 'subagent.update',
        sessionId: session.id,
        messageId: '',
        id: child.id,
        status: 'cancelled',
      });
    }
  }

  /** Drops a prompt and all after it. Gives the function that brings them back. */
  rewind(promptId: string): () => void {
    const { session, dispatch } = this.run;
    const index = this.record.wire.messages.findIndex(({ id }) => id === promptId);
    if (index < 0 || session.messages.get(promptId)?.info.get().role !== 'user')
      throw new AgentError('configuration', 'This backend can only go back to a prompt.');
    if (isActive(session.run.get())) this.end('cancelled');
    const before = this.record;
    const { messages, todos, todoPlace } = storeConversation(this.run.state, session);
    // A backend that keeps its requests open must still be told that they were left.
    const waits = before.waits.filter(({ call }) => !call);
    this.save({ wire: { ...before.wire, messages: before.wire.messages.slice(0, index) }, waits });
    removeFrom(this.run, session.messages.ids.indexOf(promptId));
    return () => {
      this.save(before);
      dispatch({ type: 'history', messages });
      dispatch({ type: 'todos.update', todos, ...todoPlace });
    };
  }

  #sessionOf({ sessionId }: Wait): SessionState {
    return sessionId === undefined ? this.run.session : this.run.state.session(sessionId);
  }
}
