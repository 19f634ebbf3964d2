import type { SessionInfo, Transcript } from '../records.js';
import type { AgentState, MessageState, SessionState } from '../state.js';

/** A session in the shape that the `history` event takes. It shares its records with the state. */
export const transcriptOf = (session: SessionState): Transcript => ({
  messages: session.messages.values().map(({ info, parts }) => ({ ...info.get(), parts: parts.values() })),
});

/** A message's text as it was written, without reasoning. */
export const messageText = ({ parts }: MessageState): string =>
  parts
    .values()
    .flatMap((part) => (part.type === 'text' && !part.hidden && part.text ? part.text : []))
    .join('\n\n');

/** Whether a session came from a file. It is read-only, and no backend hears of it. */
export const isImported = ({ id }: SessionState): boolean => id.startsWith('import:chat_');

/** The root sessions that have been used, newest first. */
export const sessionList = (state: AgentState): (SessionInfo & { id: string })[] =>
  state.sessions
    .values()
    .filter((session) => (!session.isNew || session.messages.last) && !session.parent.get())
    .map(({ id, info, messages }) => ({
      id,
      ...info.get(),
      updatedAt: Math.max(messages.last?.info.get().createdAt ?? 0, info.get().updatedAt ?? 0) || info.get().createdAt,
    }))
    .sort((a, b) => (b.updatedAt ?? 0) - (a.updatedAt ?? 0));
