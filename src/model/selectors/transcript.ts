import type { Transcript } from '../records.js';
import type { SessionState } from '../state.js';

/** A session in the shape that the `history` event takes. It shares its records with the state. */
export const transcriptOf = (session: SessionState): Transcript => ({
  messages: session.messages.values().map(({ info, parts }) => ({ ...info.get(), parts: parts.values() })),
});
