import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { untracked, Watcher } from '../../model/reactive.js';
import { sessionTitle } from '../../model/selectors/sessions.js';
import { sessionList } from '../../model/selectors/transcript.js';
import type { AgentState, SessionState } from '../../model/state.js';

/** Each group, and how many days before today it starts. */
const groups = [
  ['sessionsToday', 0],
  ['sessionsYesterday', 1],
  ['sessionsWeek', 7],
  ['sessionsMonth', 30],
] as const;

export type Group = (typeof groups)[number][0] | 'sessionsOlder';

export interface Entry {
  readonly session: SessionState;
  readonly group: Group;
  readonly updatedAt?: number;
}

export type Row = Entry | Group;

export const isEntry = (row: Row | undefined): row is Entry => typeof row === 'object';

function midnight(daysAgo: number): number {
  const date = new Date();
  date.setDate(date.getDate() - daysAgo);
  return date.setHours(0, 0, 0, 0);
}

function entriesOf(state: AgentState): Entry[] {
  const starts = groups.map(([, days]) => midnight(days));
  const listed = sessionList(state);
  return untracked(() =>
    listed.map(({ id, updatedAt }) => ({
      session: state.sessions.get(id)!,
      group: groups[starts.findIndex((start) => (updatedAt ?? 0) >= start)]?.[0] ?? 'sessionsOlder',
      updatedAt,
    })),
  );
}

function matches({ session }: Entry, words: readonly string[]): boolean {
  const { title, preview, model } = session.info.get();
  const text = `${title || (sessionTitle(session) ?? '')} ${preview ?? ''} ${model ?? ''}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

/** The list's rows. They are sorted when a session changes and filtered when the query does, not on each scroll. */
export class SessionIndex implements ReactiveController {
  #state?: AgentState;
  #today?: number;
  #query?: string;
  #entries?: Entry[];
  #rows: Row[] = [];
  // In a task of its own, since taking in thousands of sessions has filled the one before.
  readonly #watcher = new Watcher(() => setTimeout(() => this.refresh()));

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  rows(state: AgentState, query: string): readonly Row[] {
    const today = midnight(0);
    if (!this.#entries || state !== this.#state || today !== this.#today) {
      this.#entries = this.#watcher.track(() => entriesOf(state));
      [this.#state, this.#today, this.#query] = [state, today, undefined];
    }
    if (query !== this.#query) {
      const entries = this.#entries;
      const words = query.toLowerCase().match(/\S+/g);
      const found = words ? untracked(() => entries.filter((entry) => matches(entry, words))) : entries;
      this.#query = query;
      this.#rows = [];
      found.forEach((entry, index) => {
        if (entry.group !== found[index - 1]?.group) this.#rows.push(entry.group);
        this.#rows.push(entry);
      });
    }
    return this.#rows;
  }

  refresh(): void {
    this.#entries = undefined;
    this.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#watcher.stop();
    this.#entries = undefined;
  }
}
