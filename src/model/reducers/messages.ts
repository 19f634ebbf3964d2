import { omit, patch } from '../json.js';
import type { PartUpdate } from '../parts.js';
import { isActive, type Message } from '../records.js';
import { MessageState, type SessionState } from '../state.js';
import { addUsage } from '../usage.js';
import { requireText, type Reducers, type Scope } from './types.js';
import { forgetParts, updatePart } from './parts.js';

export function ensureMessage({ session, at }: Scope, id: string, role: Message['role'] = 'assistant'): MessageState {
  let message = session.messages.get(id);
  if (!message) session.messages.set(id, (message = new MessageState({ id, role, createdAt: at }, session.epoch)));
  return message;
}

/** Merges changes into a message's record, and keeps the session's sum of usage in step. */
export function updateMessage(session: SessionState, message: MessageState, changes: Partial<Message>): void {
  const before = message.info.get();
  const info = patch(before, changes.usage ? { ...changes, usage: { calls: 1, ...changes.usage } } : changes);
  message.info.set(info);
  if (info.usage !== before.usage)
    session.spent.set(addUsage(addUsage(session.spent.get(), before.usage, -1), info.usage));
}

/** Takes a message out of the session's sums and indexes, ahead of its removal. */
export function retireMessage(session: SessionState, message: MessageState): void {
  session.spent.set(addUsage(session.spent.get(), message.info.get().usage, -1));
  session.unechoed.delete(message);
  forgetParts(session, message, message.parts.ids);
}

/** Whether a message belongs to a run that has ended, so that nothing in it may start again. */
export const isLate = (session: SessionState, message: MessageState): boolean =>
  message.epoch < session.epoch && !isActive(session.run.get());

export const promptText = (parts: readonly PartUpdate[]): string =>
  parts.map((part) => (part.type === 'text' && !part.hidden ? part.text : '')).join('');

const findEchoed = (session: SessionState, text: string): string | undefined =>
  [...session.unechoed].find(({ parts }) => promptText(parts.values()) === text)?.info.get().id;

function renameMessage({ messages }: SessionState, from: string | undefined, to: string): void {
  const message = messages.get(from);
  if (!message) return;
  const ids = messages.ids.map((id) => (id === from ? to : id));
  message.info.set({ ...message.info.get(), id: to });
  messages.set(to, message);
  messages.arrange(ids);
}

export const messageReducers: Reducers = {
  'message.update'(scope, event) {
    requireText(event, 'messageId');
    const { session } = scope;
    const { messageId, parts, replaces, role } = event;
    if (role === 'user' && !session.messages.get(messageId)) {
      renameMessage(session, replaces ?? (parts && findEchoed(session, promptText(parts))), messageId);
    }
    const message = ensureMessage(scope, messageId, role);
    updateMessage(session, message, omit(event, 'type', 'sessionId', 'at', 'messageId', 'parts', 'replaces'));
    for (const part of parts ?? []) updatePart(scope, messageId, part);
  },

  'message.remove'({ session }, { messageId }) {
    const message = session.messages.get(messageId);
    if (message) retireMessage(session, message);
    session.messages.delete(messageId);
  },
};
