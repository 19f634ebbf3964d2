import type { RunHandle } from '../../model/adapter.js';

// For adapters whose conversation only the client holds.

/** Removes the messages from the place `start` on, and the plan if it was made in one of them. */
export function removeFrom({ session, dispatch }: RunHandle, start: number): void {
  const ids = session.messages.ids.slice(start);
  const planner = session.todoPlace.get()?.message.info.get().id;
  for (const messageId of ids) dispatch({ type: 'message.remove', messageId });
  if (ids.some((id) => id === planner)) dispatch({ type: 'todos.update', todos: [] });
}

export const removeLastAnswer = (run: RunHandle): void =>
  removeFrom(run, run.session.messages.values().findLastIndex(({ info }) => info.get().role === 'user') + 1);

/** Removes the subagents whose cards have gone with their messages, which would else be counted and exported. */
export function dropOrphans({ session, dispatch }: RunHandle): void {
  for (const { id } of session.children.values())
    if (!session.subagents.get(id)) dispatch({ type: 'session.remove', sessionId: id });
}
