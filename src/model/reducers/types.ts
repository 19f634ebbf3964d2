import type { EventOf, EventType } from '../events.js';
import type { AgentState, SessionState } from '../state.js';

/** Where and when an event applies. */
export interface Scope {
  readonly state: AgentState;
  readonly session: SessionState;
  readonly at: number;
}

export type Reducer<Type extends EventType> = (scope: Scope, event: EventOf<Type>) => void;

export type Reducers = { [Type in EventType]?: Reducer<Type> };

/** Refuses an event before it changes anything, if a field that must be text is not. */
export function requireText<T extends object>(record: T, ...fields: (keyof T & string)[]): void {
  for (const field of fields) {
    if (typeof record[field] !== 'string') throw new TypeError(`"${field}" must be a string`);
  }
}
