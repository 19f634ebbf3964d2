import type { JsonObject } from '../../model/json.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { object, text } from '../shared/read.js';
import type { Translator } from './translator.js';

/** The first message that a revert has undone, by session. */
const reverts = new WeakMap<SessionState, string | undefined>();

/** Hides what a revert has undone, and prompts that the server wrote itself. `changed` is all that is new. */
export function updateHidden(translator: Translator, session: SessionState, changed?: MessageState): void {
  const revert = reverts.get(session);
  let undone = !!revert && !session.messages.get(revert) && !!session.cursor.get();
  for (const message of changed && !revert ? [changed] : session.messages.values()) {
    const { info, parts } = message;
    const { id, role, hidden: wasHidden = false } = info.get();
    undone ||= id === revert;
    const isSynthetic = role === 'user' && parts.ids.length > 0 && parts.values().every((part) => part.hidden);
    const hidden = !session.unechoed.has(message) && (undone || isSynthetic);
    if (hidden !== wasHidden) translator.emit(session, { type: 'message.update', messageId: id, hidden });
  }
}

/** As `translator.session`, and follows its revert. */
export function updateSession(translator: Translator, info: JsonObject): void {
  const session = translator.session(info);
  const revert = text(object(info.revert).messageID);
  if (revert === reverts.get(session)) return;
  reverts.set(session, revert);
  translator.hasReverted = true;
  updateHidden(translator, session);
}
