import { isUnderway } from '../parts.js';
import { untracked } from '../reactive.js';
import type { MessageState, SessionState } from '../state.js';
import { isFailure, isPrompt, stepsIn, stepStatus } from './steps.js';

/** A place worth jumping to: a prompt, a step, or an answer that failed. */
export interface Landmark {
  readonly message: MessageState;
  /** The message's place in the session. */
  readonly position: number;
  readonly partId?: string;
  /** The number of the turn that it starts. */
  readonly turn?: number;
  readonly failed?: boolean;
}

/** Lists a session's landmarks. While a run streams, only the messages that it may still change are read again. */
export class LandmarkIndex {
  #landmarks: Landmark[] = [];
  #basis: readonly unknown[] = [];
  /** The first message that may still change. */
  #unsettled = 0;

  read(session: SessionState): readonly Landmark[] {
    const { ids } = session.messages;
    // Appending keeps the array of ids, and any other change replaces it.
    const basis = [ids, session.run.get(), session.loading.get()];
    if (basis.some((value, index) => value !== this.#basis[index])) this.#unsettled = 0;
    this.#basis = basis;
    const from = this.#unsettled;
    const landmarks = this.#landmarks.slice(0, this.#landmarks.findLastIndex(({ position }) => position < from) + 1);
    let turn = landmarks.findLast((landmark) => landmark.turn)?.turn ?? 0;
    const open: number[] = [];
    untracked(() => {
      for (let position = from; position < ids.length; position++) {
        const message = session.messages.get(ids[position])!;
        const { error, outcome, hidden } = message.info.get();
        const steps = stepsIn(message);
        if (isPrompt(message)) landmarks.push({ message, position, turn: ++turn });
        for (const { partId, step } of steps)
          landmarks.push({ message, position, partId, failed: isFailure(stepStatus(step)) });
        if (!hidden && (outcome === 'failed' || (error && outcome !== 'cancelled')))
          landmarks.push({ message, position, failed: true });
        if (position === ids.length - 1 || steps.some(({ step }) => isUnderway(step.status))) open.push(position);
      }
    });
    for (const position of open) stepsIn(session.messages.get(ids[position])!);
    this.#unsettled = open[0] ?? 0;
    return (this.#landmarks = landmarks);
  }
}
