/** A little over 30 draws a second. */
const TICK_MS = 32;
/** How long a tick that is due waits for more text to arrive before a timer runs it. */
const GRACE_MS = 18;
/** Text is on screen this long after it arrives, at the latest, plus the grace. */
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
    // Drawing in the task that brought the text spares the thread a wake-up, and lets the caller scroll in this frame.
    if (now >= this.#nextTick) this.#tick();
    else if (this.#timer === undefined) this.#wait(now);
  }

  /** Stops, with `length` characters on show. */
  reset(length: number): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#due = [];
    this.#shown = length;
  }

  #wait(now: number): void {
    this.#timer = setTimeout(this.#tick, this.#nextTick + GRACE_MS - now);
  }

  readonly #tick = (): void => {
    const now = performance.now();
    // Ticks keep to a grid, so that late ones do not lower the rate.
    this.#nextTick = (now - this.#nextTick < TICK_MS ? this.#nextTick : now) + TICK_MS;
    let step = 0;
    // The slowest even pace that meets every deadline.
    for (const { length, time } of this.#due) {
      const ticksLeft = document.hidden ? 1 : Math.max(1, 1 + Math.floor((time - now) / TICK_MS));
      step = Math.max(step, Math.ceil((length - this.#shown) / ticksLeft));
    }
    this.#shown += step;
    this.#due = this.#due.filter(({ length }) => length > this.#shown);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#due.length) this.#wait(now);
    this.show(this.#shown);
  };
}
