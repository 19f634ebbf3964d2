import type { OutgoingMessage } from '../model/adapter.js';
import type { AgentEvent } from '../model/events.js';
import { patch } from '../model/json.js';
import { isActive } from '../model/records.js';
import { requestsOf } from '../model/reducers/requests.js';
import { beginRun } from '../model/reducers/runs.js';
import { isBusy } from '../model/selectors/runs.js';
import type { SessionState } from '../model/state.js';
import type { Backend } from './backend.js';
import { choicesOf, draftFiles } from './prompt-extras.js';

function showPrompt({ apply }: Backend, session: SessionState, { id, text, files = [] }: OutgoingMessage): void {
  const parts = [
    { id: 'text', type: 'text' as const, text },
    ...files.map((file, index) => ({ ...file, id: `file:${index}`, type: 'file' as const })),
  ];
  // Naming itself keeps it from being taken for the echo of an equal prompt.
  apply({ type: 'message.update', messageId: id, replaces: id, role: 'user', parts }, session);
  session.unechoed.add(Object.assign(session.messages.get(id)!, { sent: parts }));
}

/** Shows a prompt at once and sends it. If the backend does not take it, it goes back to the draft. */
export async function sendPrompt(backend: Backend, session: SessionState, prompt: OutgoingMessage): Promise<boolean> {
  const word = prompt.text.split(/\s/, 1)[0];
  const command = backend.state.catalog.get().commands?.find(({ id }) => word === `/${id}`)?.id;
  const message = patch(prompt, { command, ...choicesOf(session), ...prompt });
  const follows = isBusy(backend.state, session);
  if (!follows && isActive(session.run.get())) backend.apply({ type: 'run.end', status: 'cancelled' }, session);
  const before = session.run.get();
  if (session.draft.get() === message.text) session.draft.set('');
  draftFiles.get(session)?.take(message.files);
  if (!follows) beginRun({ state: backend.state, session, at: Date.now() }, { status: 'waiting' });
  showPrompt(backend, session, message);
  const { epoch } = session;

  const problem = await backend.call(session, (adapter, run) => {
    if (follows) return adapter.followUp?.(message, run);
    const { dispatch } = run;
    // The end of a run that the user stopped may come late, and must not end the next one.
    const isStale = ({ type, sessionId }: AgentEvent) =>
      type === 'run.end' && !sessionId && session.stoppedEpochs.has(epoch) && session.epoch > epoch;
    return adapter.send(
      message,
      Object.assign(run, { dispatch: (event: AgentEvent) => isStale(event) || dispatch(event) }),
    );
  });
  const ownsRun = !follows && session.epoch === epoch;
  const unconfirmed = ownsRun && session.run.get()?.status === 'waiting';
  const asks = requestsOf(backend.state, session).length > 0;
  const unanswered = unconfirmed && !asks && session.messages.last?.info.get().role === 'user';
  const refused = !!problem && (follows || unanswered);
  // Stopping often works by aborting the request.
  const error = backend.link.signal.aborted || (!follows && session.stoppedEpochs.has(epoch)) ? undefined : problem;

  if (unanswered) session.run.set(before);
  if (ownsRun && !unanswered && (unconfirmed || problem)) {
    const status = error ? 'failed' : problem ? 'cancelled' : asks ? 'suspended' : 'completed';
    backend.apply({ type: 'run.end', status, error }, session);
  } else if (error) {
    backend.notify(session, error);
  }
  if (refused) {
    backend.apply({ type: 'message.remove', messageId: message.id }, session);
    session.draft.set([message.text, session.draft.get()].filter(Boolean).join('\n'));
    draftFiles.get(session)?.giveBack(message.files);
  } else {
    session.isNew = false;
  }
  return !refused;
}
