/** A little over 30 draws a second. */
const TICK_MS = 32;
/** Text is on screen this long after it arrives, at the latest, give or take a tick. */
const MAX_LAG_MS = 110;

/** Spreads bursts of text over a few draws. It uses a timer, since animation frames stop in a hidden tab. */
export class Pacer {
  /** Per arrival: the length of the text then, and the time by which that must show. */
  #due: { length: number; time: number }[] = [];
  #shown = 0;
  #nextTick = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly show: (length: number) => void) {}

  /** The text has grown to `length`. */
  extend(length: number): void {
    const now = performance.now();
    this.#due.push({ length, time: now + MAX_LAG_MS });
    if (this.#timer === undefined) this.#schedule(now);
  }

  /** Stops, with `length` characters on show. */
  reset(length: number): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#due = [];
    this.#shown = length;
  }

  #schedule(now: number): void {
    // Ticks keep to a grid, so that late timers do not lower the rate.
    this.#nextTick = Math.max(this.#nextTick + TICK_MS, now);
    this.#timer = setTimeout(this.#tick, this.#nextTick - now);
  }

  readonly #tick = (): void => {
    const now = performance.now();
    let step = 0;
    // The slowest even pace that meets every deadline.
    for (const { length, time } of this.#due) {
      const ticksLeft = document.hidden ? 1 : Math.max(1, 1 + Math.floor((time - now) / TICK_MS));
      step = Math.max(step, Math.ceil((length - this.#shown) / ticksLeft));
    }
    this.#shown += step;
    this.#due = this.#due.filter(({ length }) => length > this.#shown);
    this.#timer = undefined;
    if (this.#due.length) this.#schedule(now);
    this.show(this.#shown);
  };
}
