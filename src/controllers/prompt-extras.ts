import type { Choices } from '../model/workspace.js';
import type { SessionState } from '../model/state.js';
import type { DraftFiles } from './draft-files.js';
import type { KeptFile } from './kept-files.js';

/** What the user has picked for a session. It goes with every prompt. */
export const choicesOf = (session: SessionState): Choices | undefined =>
  session.memory.get('choices') as Choices | undefined;

export const keptFiles = (session: SessionState): readonly KeptFile[] =>
  (session.memory.get('files') ?? []) as unknown as KeptFile[];

/** The attachments of each draft that a composer has shown. */
export const draftFiles = new WeakMap<SessionState, DraftFiles>();
