import { Watcher } from '../../model/reactive.js';
import { isActive } from '../../model/records.js';
import { durationOf } from '../../model/selectors/stats.js';
import { tasksOf, type SessionTask } from '../../model/selectors/tasks.js';
import type { AgentState, SessionState } from '../../model/state.js';

/** A background call that returns this soon has only started its work. */
const LAUNCH_MS = 3000;

const isNews = (task: SessionTask): boolean =>
  task.status === 'failed' || (task.status === 'completed' && !(task.isCall && (durationOf(task) ?? 0) < LAUNCH_MS));

/**
 * Calls `onEnd` for each task that was seen running and then completes or fails. It follows the session on show, and
 * those left with work under way. Returns the function that ends that.
 */
export function watchTasks(state: AgentState, onEnd: (session: SessionState, task: SessionTask) => void): () => void {
  const running = new Map<SessionState, Set<string>>();

  function endedIn(session: SessionState, before: Set<string>): SessionTask[] {
    const tasks = tasksOf(session);
    const isLoading = session.loading.get();
    // History may tell of a task's start before its end.
    const live = tasks.filter(({ id, status }) => status === 'running' && (!isLoading || before.has(id)));
    running.set(session, new Set(live.map(({ id }) => id)));
    if (session !== state.current.get() && !live.length && !isActive(session.run.get())) running.delete(session);
    // A run that waits for its subagent shows its end on the card.
    const isWatched = session === state.current.get() && session.run.get()?.status === 'running';
    return tasks.filter(
      (task) => before.has(task.id) && isNews(task) && (!isWatched || !task.subagentId || !!session.tasks.get(task.id)),
    );
  }

  function look(): void {
    const ended = watcher.track(() => {
      const current = state.current.get();
      if (!running.has(current)) running.set(current, new Set());
      for (const session of running.keys()) if (state.sessions.get(session.id) !== session) running.delete(session);
      return [...running].map(([session, before]) => [session, endedIn(session, before)] as const);
    });
    for (const [session, tasks] of ended) for (const task of tasks) onEnd(session, task);
  }

  const watcher = new Watcher(look);
  look();
  return () => watcher.stop();
}
