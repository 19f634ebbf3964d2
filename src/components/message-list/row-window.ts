import type { MessageState, SessionState } from '../../model/state.js';
import { prefersStill } from '../base/rolling.js';
import type { AgentMessage } from '../message/message.js';

/** Up to this many messages all stay in the DOM, for find-in-page and screen readers. */
export const WHOLE_UP_TO = 200;
const ESTIMATED_ROW_PX = 96;
const OVERSCAN_PX = 800;
/** Rows beyond the viewport are mounted this many to a frame. */
const ROWS_PER_FRAME = 8;

/**
 * Mounts the rows near the viewport, and leaves margins for the rest. Rows stay in normal flow, so a growing one needs
 * no script, and a mounted row is never moved, so it keeps focus and selection.
 */
export class RowWindow {
  readonly rows = new Map<MessageState, AgentMessage>();
  readonly #heights = new WeakMap<MessageState, number>();
  #messages: readonly MessageState[] = [];
  #sessionId?: string;
  /** The mounted range, end excluded. */
  #range: readonly [number, number] = [0, 0];

  constructor(
    private readonly container: HTMLElement,
    private readonly observer: ResizeObserver,
  ) {}

  get messages(): readonly MessageState[] {
    return this.#messages;
  }

  /** Takes the session's messages, and keeps the mounted range on the same ones. */
  setMessages(
    session: SessionState | undefined,
    sessionId: string | undefined,
    following: boolean,
    fadeIn: boolean,
    /** The message to mount from, if none stays mounted. Defaults to the last ones. */
    from?: MessageState,
  ): void {
    const before = this.#messages;
    const messages = (this.#messages = session?.messages.values() ?? []);
    const [start, end] = this.#range;
    const kept = before
      .slice(start, end)
      .map((message) => messages.lastIndexOf(message))
      .filter((index) => index >= 0);
    const { length } = messages;
    this.#sessionId = sessionId;
    let range: [number, number] = [kept[0] ?? 0, (kept.at(-1) ?? -1) + 1];
    if (!kept.length || (following && length - range[1] > ROWS_PER_FRAME)) {
      const first = Math.max(0, from && !following ? messages.indexOf(from) : length - ROWS_PER_FRAME);
      range = [first, Math.min(length, first + ROWS_PER_FRAME)];
    } else if (following) range[1] = length;
    const known = new Set(this.rows.keys());
    this.#mount(...range);
    if (!fadeIn || prefersStill()) return;
    for (const [message, row] of this.rows) {
      if (!known.has(message) && message.epoch === session?.epoch) row.animate({ opacity: [0, 1] }, 180);
    }
  }

  measure(entries: readonly ResizeObserverEntry[]): void {
    for (const { target, borderBoxSize, contentRect } of entries) {
      const row = target as AgentMessage;
      const [box] = borderBoxSize;
      if (!row.message || !box?.inlineSize) continue;
      this.#heights.set(row.message, box.blockSize);
      // A theme turns avatars on in CSS alone, and this is how script learns of it.
      if (!row.hasGutter && box.inlineSize - contentRect.width > 1) requestAnimationFrame(() => (row.hasGutter = true));
    }
  }

  /** The first mounted row that reaches into the viewport. */
  rowAt(top: number): AgentMessage | undefined {
    const rows = this.container.children as HTMLCollectionOf<AgentMessage>;
    let low = 0;
    for (let high = rows.length; low < high;) {
      const middle = (low + high) >> 1;
      if (rows[middle]!.offsetTop + rows[middle]!.offsetHeight > top) high = middle;
      else low = middle + 1;
    }
    while (rows[low]?.offsetHeight === 0) low++;
    return rows[low];
  }

  /** Whether the mounted rows are the right ones for a viewport. This costs the same for any length of history. */
  covers(top: number, height: number): boolean {
    const [start, end] = this.#range;
    const { length } = this.#messages;
    if (length <= WHOLE_UP_TO) return end - start === length;
    const [first, last] = [start, end - 1].map((index) => this.rows.get(this.#messages[index]!));
    if (!first || !last) return false;
    const above = top - first.offsetTop;
    const below = last.offsetTop + last.offsetHeight - top - height;
    const hasSurplus = above - first.offsetHeight > OVERSCAN_PX * 2 || below - last.offsetHeight > OVERSCAN_PX * 2;
    return (start === 0 || above >= OVERSCAN_PX / 2) && (end === length || below >= OVERSCAN_PX / 2) && !hasSurplus;
  }

  /** Moves the range toward the right one for a viewport. */
  fit(top: number, height: number): void {
    const { length } = this.#messages;
    const edges = [-OVERSCAN_PX, 0, height, height + OVERSCAN_PX].map((edge) => top + edge - this.container.offsetTop);
    const [from = 0, firstSeen = 0, lastSeen = 0, to = 0] = this.#indexesAt(edges);
    const [start, end] =
      this.#range[1] > firstSeen && this.#range[0] <= lastSeen ? this.#range : [firstSeen, lastSeen + 1];
    const [wantedStart, wantedEnd] = length <= WHOLE_UP_TO ? [0, length] : [from, to + 1];
    this.#mount(
      Math.max(wantedStart, Math.min(firstSeen, start - ROWS_PER_FRAME)),
      Math.min(wantedEnd, Math.max(lastSeen + 1, end + ROWS_PER_FRAME)),
    );
  }

  /** Mounts a message wherever it is, and gives its row. */
  reach(message: MessageState): AgentMessage | undefined {
    const index = this.#messages.indexOf(message);
    const [start, end] = this.#range;
    if (index >= 0 && (index < start || index >= end)) this.#mount(index, index + 1);
    return this.rows.get(message);
  }

  #heightOf(message: MessageState): number {
    return this.#heights.get(message) ?? ESTIMATED_ROW_PX;
  }

  #indexesAt(ascendingOffsets: readonly number[]): number[] {
    let [index, bottom] = [-1, -Infinity];
    return ascendingOffsets.map((offset) => {
      while (index < this.#messages.length - 1 && bottom <= offset)
        bottom = Math.max(0, bottom) + this.#heightOf(this.#messages[++index]!);
      return Math.max(0, index);
    });
  }

  #mount(start: number, end: number): void {
    const { container, rows, observer } = this;
    const focused = container.querySelector<AgentMessage>(':scope > :focus-within')?.message;
    const gaps = new Map<MessageState, number>();
    let gap = 0;
    this.#range = [start, end];
    this.#messages.forEach((message, index) => {
      if ((index < start || index >= end) && message !== focused) return void (gap += this.#heightOf(message));
      gaps.set(message, gap);
      gap = 0;
    });
    for (const [message, row] of rows) {
      if (gaps.has(message)) continue;
      observer.unobserve(row);
      row.remove();
      rows.delete(message);
    }
    let next = container.firstElementChild;
    for (const [message, above] of gaps) {
      let row = rows.get(message);
      if (!row) {
        rows.set(message, (row = Object.assign(document.createElement('agent-message'), { message })));
        observer.observe(row);
      }
      row.sessionId = this.#sessionId;
      row.style.marginTop = `${above}px`;
      if (row === next) next = next.nextElementSibling;
      else container.insertBefore(row, next);
    }
    container.style.paddingBottom = `${gap}px`;
  }
}
