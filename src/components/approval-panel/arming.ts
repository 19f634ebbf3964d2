import { equal } from '../../model/json.js';

/** A click this soon after a request appears or changes was aimed at whatever was there before. */
const ARMING_MS = 400;

/** Decides whether a click was meant for what the panel now shows. */
export class Arming {
  armed = false;
  #shown?: unknown;
  #replacedAnother = false;
  #pressedEarly = false;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onArmed: () => void) {}

  shows(content: unknown): boolean {
    return equal(content, this.#shown);
  }

  /** Takes all that the user decides on, or nothing, and says whether that differs from before. */
  show(content: unknown): boolean {
    if (this.shows(content)) return false;
    this.#replacedAnother = !!this.#shown;
    this.#shown = content;
    this.#pressedEarly = true;
    this.armed = false;
    clearTimeout(this.#timer);
    if (content) {
      this.#timer = setTimeout(() => {
        this.armed = true;
        this.onArmed();
      }, ARMING_MS);
    }
    return true;
  }

  /** A pointer has gone down. */
  readonly press = (): void => {
    this.#pressedEarly = !this.armed;
  };

  accepts({ isTrusted, detail }: MouseEvent): boolean {
    // A script's click is not aimed, so it can only be meant for another request if there was one.
    if (!this.armed) return !isTrusted && !this.#replacedAnother;
    // A click with no count has no press before it, as from a screen reader.
    return !detail || (detail === 1 && !this.#pressedEarly);
  }
}
