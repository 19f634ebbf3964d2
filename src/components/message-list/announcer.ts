import type { chatStrings } from '../../i18n/en/chat.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';

/** What to tell a screen reader: the start and end of a turn, and a request. Errors speak for themselves, as alerts. */
export class Announcer {
  #sawRun?: SessionState;

  text(strings: typeof chatStrings, session: SessionState | undefined, requests: number): string {
    const run = session?.run.get();
    if (requests) return strings.announceRequest;
    if (isActive(run)) {
      this.#sawRun = session;
      return strings.announceStart;
    }
    // A run that ended before we looked is history.
    if (this.#sawRun !== session || !run || run.status === 'failed') return '';
    return run.status === 'cancelled' ? strings.announceStop : strings.announceEnd;
  }
}
