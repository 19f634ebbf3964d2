import type { Dispatch } from '../../model/events.js';
import { AgentError, toProblem } from '../../model/problem.js';

export interface FrameOptions {
  /** The longest frame, in characters. The default is 16,777,216. */
  readonly maxFrameSize?: number;
}

export const MAX_FRAME_SIZE = 2 ** 24;

export const frameTooLarge = (limit: number): AgentError =>
  new AgentError('too-large', `A frame is longer than ${limit} characters.`);

/** Translates one frame. If that throws, the frame is reported and costs nothing else. */
export function tolerate<T>(dispatch: Dispatch, frame: unknown, translate: () => T): T | undefined {
  try {
    return translate();
  } catch (error) {
    dispatch({ type: 'malformed', message: toProblem(error).message, frame });
    return undefined;
  }
}

/** Holds a stream's frames back while state is fetched, so that an older snapshot never lands on top of them. */
export class FrameGate<Frame> {
  readonly #held: Frame[] = [];
  readonly #fetches = new Set<Promise<void>>();

  constructor(private readonly deliver: (frame: Frame) => void) {}

  pass(frame: Frame): void {
    if (this.#fetches.size) this.#held.push(frame);
    else this.deliver(frame);
  }

  holdDuring(fetching: Promise<void>): Promise<void> {
    this.#fetches.add(fetching);
    return fetching.finally(() => {
      this.#fetches.delete(fetching);
      for (const frame of this.#held.splice(0)) this.pass(frame);
    });
  }

  /** Resolves once nothing is held. */
  async opened(): Promise<void> {
    while (this.#fetches.size) await Promise.allSettled(this.#fetches);
  }
}
