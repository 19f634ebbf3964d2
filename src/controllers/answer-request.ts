import { requestsOf } from '../model/reducers/requests.js';
import type { ApprovalAnswer, QuestionAnswer } from '../model/requests.js';
import { requestKey, type PendingRequest } from '../model/state.js';
import type { Backend, Call } from './backend.js';

/** Sends one answer for a request, however often it is given. Only a failure lets it be answered again. */
export async function answerRequest(
  backend: Backend,
  kind: PendingRequest['kind'],
  answer: (ApprovalAnswer | QuestionAnswer) & { sessionId?: string },
  call: Call,
): Promise<boolean> {
  const { state } = backend;
  const [pending, rival] = (
    answer.sessionId === undefined ? requestsOf(state, state.current.get()) : state.requests.values()
  ).filter(({ request, session }) => request.id === answer.id && (answer.sessionId ?? session.id) === session.id);
  // An answer that fits two requests is for neither.
  if (rival || pending?.kind !== kind || pending.answering) return false;
  const { session } = pending;
  const key = requestKey(session, answer.id);
  const type = `${kind}.resolved` as const;
  // Latched before anything is awaited, so that a second click in the same frame finds it taken.
  const latched = { ...pending, answering: true };
  state.requests.set(key, latched);

  const problem = await backend.call(session, call);
  const expired = problem?.code === 'not-found';
  if (expired) backend.notify(session, { code: 'expired', message: '' }, 'info');
  else if (problem) backend.notify(session, problem);
  if (state.requests.get(key) !== latched) return !problem;

  if (!problem) backend.apply({ ...answer, type, sessionId: session.id });
  else if (expired || session.settled.has(answer.id))
    backend.apply({ type, id: answer.id, outcome: 'expired' }, session);
  else state.requests.set(key, pending);
  return !problem;
}
