import type { SessionArtifact } from '../../model/selectors/artifacts.js';
import type { MessageState, SessionState } from '../../model/state.js';

export interface Turn {
  /** From 1. Files with no known message have 0. */
  readonly number: number;
  readonly prompt?: MessageState;
}

/** Each file with the turn that last changed it, the latest turn first. */
export function byTurn(session: SessionState, files: readonly SessionArtifact[]): [Turn, SessionArtifact][] {
  const unknown: Turn = { number: 0 };
  const turns = new Map<MessageState | undefined, Turn>();
  let turn = unknown;
  for (const message of session.messages.values()) {
    const { role, hidden, queued } = message.info.get();
    if (role === 'user' && !hidden && !queued) turn = { number: turn.number + 1, prompt: message };
    turns.set(message, turn);
  }
  return files
    .map((file): [Turn, SessionArtifact] => [turns.get(file.messages?.at(-1)) ?? unknown, file])
    .sort(([a], [b]) => b.number - a.number);
}
