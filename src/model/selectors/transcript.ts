import type { Transcript } from '../records.js';
import type { MessageState, SessionState } from '../state.js';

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
