import { omit } from '../json.js';
import type { Problem } from '../problem.js';
import { isActive, type Run, type RunOutcome } from '../records.js';
import { updateMessage } from './messages.js';
import { endFlowing, putPart } from './parts.js';
import { requestsOf, settleRequests } from './requests.js';
import { interruptTools } from './tools.js';
import type { Reducers, Scope } from './types.js';

export function beginRun({ session, at }: Scope, run: Run): void {
  session.epoch++;
  session.settled.clear();
  session.notices.delete('error');
  session.run.set({ ...run, startedAt: at });
}

export function endRun(scope: Scope, status: RunOutcome, error?: Problem): void {
  const { session, at } = scope;
  const run = session.run.get();
  const last = session.messages.last;
  endFlowing(scope, status);
  interruptTools(scope, () => false);
  settleRequests(scope, () => true);
  if (isActive(run)) {
    session.run.set({ ...omit(run, 'stopping'), status, endedAt: at });
    session.endedRunId = run.id;
  }
  if (last && (isActive(run) || error)) {
    const info = last.info.get();
    // A run that said nothing must not relabel the one before it.
    if (!info.outcome || last.epoch === session.epoch || error) {
      updateMessage(session, last, {
        outcome: status,
        error: info.error ?? error,
        completedAt: info.completedAt ?? at,
      });
    }
  }
  if (error) session.notices.set('error', { ...error, id: 'error', level: 'error' });
  session.epoch++;
}

function suspendRun(scope: Scope): void {
  const { session, state, at } = scope;
  const waiting = requestsOf(state, session).map(({ request }) => request.callId);
  endFlowing(scope);
  interruptTools(scope, (callId) => waiting.includes(callId) || waiting.includes(undefined));
  session.run.set({ startedAt: at, ...session.run.get(), status: 'suspended' });
}

export const runReducers: Reducers = {
  'run.start'(scope, { runId }) {
    const run = scope.session.run.get();
    if (isActive(run)) {
      const id = runId ?? run.id;
      if (run.status !== 'running' || id !== run.id) scope.session.run.set({ ...run, id, status: 'running' });
    } else if (runId === undefined || runId !== run?.id) {
      beginRun(scope, { id: runId, status: 'running' });
    }
  },

  'run.end'(scope, { runId, status, error }) {
    const { session } = scope;
    const run = session.run.get();
    const isAnother = run?.id === undefined ? runId === session.endedRunId : runId !== run.id;
    if (runId !== undefined && isAnother) return;
    // A status that we do not know still ends the run, but not as a success.
    if (status !== 'suspended')
      endRun(
        scope,
        status === 'cancelled' || status === 'completed' || !status ? (status ?? 'completed') : 'failed',
        error,
      );
    else if (isActive(run) || runId === undefined || !run) suspendRun(scope);
  },

  'run.retry'(scope, { attempt, maxAttempts, reason, delayMs = 0 }) {
    const message = scope.session.messages.last;
    if (!message || !isActive(scope.session.run.get())) return;
    const last = message.parts.last;
    const again = last?.type === 'retry' ? last : undefined;
    if (again?.attempt === attempt) return;
    endFlowing(scope, 'failed');
    putPart(scope, message, {
      id: again?.id ?? `retry:${message.parts.ids.length}`,
      type: 'retry',
      status: delayMs > 0 ? 'scheduled' : 'active',
      attempt,
      maxAttempts,
      reason,
      retryAt: scope.at + delayMs,
    });
  },
};
