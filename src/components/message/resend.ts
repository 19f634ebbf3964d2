import { draftFiles } from '../../controllers/prompt-extras.js';
import { omit } from '../../model/json.js';
import type { FileInfo } from '../../model/parts.js';
import type { MessageState } from '../../model/state.js';
import { isOnShow, type Row } from './row.js';

/** A prompt's files. Those that this page sent still have their content, which a backend's echo may drop. */
export const attachmentsOf = ({ sent, parts }: MessageState): FileInfo[] =>
  (sent ?? parts.values()).flatMap((part) => (part.type === 'file' && !part.hidden ? omit(part, 'id', 'type') : []));

/**
 * Undoes a prompt and sends `text` in its place, and says whether the edit is done with. If the backend refuses the
 * text, the undoing is taken back; where it cannot be, text and files wait in the draft.
 */
export async function resend(row: Row, text: string): Promise<boolean> {
  const { agent, session, message } = row;
  const { id } = message.info.get();
  const files = attachmentsOf(message).filter(({ url }) => url);
  if (!(await agent.revert(id))) return false;
  const draft = session.draft.get();
  // The reader may have moved to another session meanwhile.
  const canSend = isOnShow(row) && agent.canSend;
  if (canSend && (await agent.send({ text, ...(files.length && { files }) }))) return true;
  // A refused prompt has gone to the draft by itself.
  const returned = [text, draft].filter(Boolean).join('\n');
  if (!canSend) {
    session.draft.set(returned);
    draftFiles.get(session)?.giveBack(files);
  }
  if (isOnShow(row)) await agent.revert();
  const restored = session.messages.get(id)?.info.get();
  if (!restored || restored.hidden) return true;
  if (session.draft.get() === returned) session.draft.set(draft);
  draftFiles.get(session)?.take(files);
  return false;
}
