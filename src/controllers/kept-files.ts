import type { Json } from '../model/json.js';
import type { FileInfo } from '../model/parts.js';
import type { AgentState, SessionState } from '../model/state.js';
import { keptFiles } from './prompt-extras.js';

/** Characters of content that the drafts of all sessions may store between them: about 500 kB of files. */
const BUDGET = 700_000;
/** What must stay free in the tab's storage, for text. */
const RESERVE = 200_000;
const PROBE_KEY = 'agent-chat:probe';

/** What a reload keeps of an attachment. Without `info` it cannot be sent. */
export interface KeptFile {
  readonly id: string;
  readonly name: string;
  readonly size?: number;
  readonly thumbnail?: string;
  readonly info?: FileInfo;
}

export const setKeptFiles = (session: SessionState, files: readonly KeptFile[]): void =>
  session.memory.set('files', files as unknown as Json);

/** Whether `content` can be stored. It shares a record with the text of the draft, which a failed write would lose. */
export function hasRoomFor(state: AgentState, content = ''): boolean {
  const used = state.sessions
    .values()
    .flatMap(keptFiles)
    .reduce((sum, { info, thumbnail }) => sum + (info?.url?.length ?? 0) + (thumbnail?.length ?? 0), content.length);
  if (used > BUDGET) return false;
  try {
    // Twice, since a conversation that only the client holds is stored with a copy.
    sessionStorage.setItem(PROBE_KEY, ' '.repeat(2 * used + RESERVE));
    sessionStorage.removeItem(PROBE_KEY);
    return true;
  } catch {
    return false;
  }
}
