import type { EventOf } from '../events.js';
import { equal, omit } from '../json.js';
import type { Approval, Decision, QuestionAnswer, QuestionRequest, RequestOutcome } from '../requests.js';
import { requestKey, type AgentState, type PendingRequest, type SessionState } from '../state.js';
import { endRun } from './runs.js';
import { isWithin } from './sessions.js';
import { requireText, type Reducers, type Scope } from './types.js';

type Settlement = Pick<QuestionAnswer, 'answers'> & { decision?: Decision; outcome?: RequestOutcome };

/** What a receipt holds in place of a secret answer. */
export const SECRET_MASK = '••••••';

export const decisionKey = (callId: string): string => `decision:${callId}`;
/** Where a half-filled form keeps its answers. */
export const formKey = (requestId: string): string => `form:${requestId}`;

/** The open requests of a session and of its subagents at any depth, oldest first. */
export const requestsOf = (state: AgentState, session: SessionState): PendingRequest[] =>
  state.requests.values().filter((pending) => isWithin(pending.session, session));

function settle(state: AgentState, pending: PendingRequest, { decision, answers, outcome }: Settlement): void {
  const { session, request } = pending;
  state.requests.delete(requestKey(session, request.id));
  session.settled.set(request.id, request);
  if (pending.kind === 'approval') {
    if (decision && request.callId) session.memory.set(decisionKey(request.callId), decision);
    return;
  }
  const { questions, title, description, messageId, callId } = pending.request;
  const message = session.messages.get(messageId) ?? session.tools.get(callId)?.message ?? session.messages.last;
  const id = `question:${callId ?? request.id}`;
  session.memory.delete(formKey(request.id));
  message?.parts.set(id, {
    id,
    type: 'question',
    questions,
    title,
    description,
    outcome: outcome ?? (answers ? 'answered' : 'cancelled'),
    answers: answers?.map((answer, index) => (questions[index]?.secret && answer.length ? [SECRET_MASK] : answer)),
  });
}

/** Retires those of the session's own requests that nothing waits for any more. */
export function settleRequests({ state, session }: Scope, isDead: (pending: PendingRequest) => boolean): void {
  for (const pending of state.requests.values()) {
    if (pending.session !== session || !isDead(pending)) continue;
    // One that is being answered is retired by the reply, which knows the answer.
    if (pending.answering) session.settled.set(pending.request.id, pending.request);
    else settle(state, pending, {});
  }
}

const subject = ({ callId, command, title, questions }: Partial<Approval & QuestionRequest>) => [
  callId,
  command,
  title,
  questions,
];

function open(state: AgentState, pending: PendingRequest): void {
  requireText(pending.request, 'id');
  const { session, request } = pending;
  const key = requestKey(session, request.id);
  // Some backends use an id again for another request.
  const isReplay =
    session.settled.has(request.id) && equal(subject(session.settled.get(request.id) ?? request), subject(request));
  // What the user is deciding on never changes under them.
  if (isReplay || state.requests.get(key)) return;
  session.settled.delete(request.id);
  state.requests.set(key, pending);
}

/** An open request of `session` or, where no session was named, of one of its subagents. */
export function findRequest(
  state: AgentState,
  session: SessionState,
  { id, sessionId }: { id: string; sessionId?: string },
): PendingRequest | undefined {
  const own = state.requests.get(requestKey(session, id));
  return own || sessionId !== undefined ? own : requestsOf(state, session).find(({ request }) => request.id === id);
}

function resolve(scope: Scope, event: EventOf<'approval.resolved'> | EventOf<'question.resolved'>): void {
  const { state, session } = scope;
  const pending = findRequest(state, session, event);
  if (pending) settle(state, pending, event);
  else if (!session.settled.has(event.id)) session.settled.set(event.id, undefined);
  // Nothing will resume a run whose last request has lapsed.
  const asker = event.outcome === 'expired' ? pending?.session : undefined;
  if (asker?.run.get()?.status === 'suspended' && !requestsOf(state, asker).length)
    endRun({ ...scope, session: asker }, 'cancelled');
}

export const requestReducers: Reducers = {
  'approval.request'({ state, session }, event) {
    open(state, { kind: 'approval', session, request: omit(event, 'type', 'sessionId', 'at') });
  },
  'question.request'({ state, session }, event) {
    if (!event.questions?.length) throw new TypeError('"questions" must list at least one question');
    open(state, { kind: 'question', session, request: omit(event, 'type', 'sessionId', 'at') });
  },
  'approval.resolved': resolve,
  'question.resolved': resolve,
};
