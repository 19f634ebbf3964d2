import { equal, patch } from '../json.js';
import { updateMessage } from './messages.js';
import { requireText, type Reducers } from './types.js';

export const progressReducers: Reducers = {
  'todos.update'({ session }, { todos, messageId, partId }) {
    for (const todo of todos) requireText(todo, 'content');
    const changed = !equal(todos, session.todos.get());
    if (changed) session.todos.set(todos.map((todo) => ({ ...todo })));

    const place = session.todoPlace.get();
    const named = session.messages.get(messageId);
    const last = session.messages.last;
    if (named) {
      if (place?.message !== named || place.partId !== partId) session.todoPlace.set({ message: named, partId });
    } else if (last && (!place || (changed && place.message.epoch < session.epoch))) {
      // A later run brings the card down to where the reader is.
      session.todoPlace.set({ message: last, partId: last.parts.ids.at(-1) });
    }
  },

  'usage.update'({ session }, { context, usage, messageId, total }) {
    if (context) session.context.set(patch(session.context.get() ?? {}, context));
    if (total && !equal(total, session.reportedSpent.get())) session.reportedSpent.set(total);
    const message = messageId === undefined ? session.messages.last : session.messages.get(messageId);
    if (usage && message) updateMessage(session, message, { usage });
  },
};
