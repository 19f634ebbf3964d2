import { untracked } from '../reactive.js';
import type { SessionState } from '../state.js';
import type { SessionStats } from './stats.js';

/** The figures that only the stats line's tooltip shows. */
export const statsDetails = (session: SessionState): SessionStats =>
  untracked(() => {
    const messages = session.messages.values();
    const infos = messages.map(({ info }) => info.get());
    const parts = messages.flatMap((message) => message.parts.values());
    return {
      model: infos.findLast(({ role, model }) => role !== 'user' && model)?.model ?? session.info.get().model,
      compactions: parts.filter((part) => part.type === 'marker' && part.kind === 'compaction').length,
      errors: infos.filter(({ error }) => error).length,
    };
  });
