import { html, type LitElement, type ReactiveController } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { ref } from 'lit/directives/ref.js';

const OVERSCAN_ROWS = 6;

/**
 * Draws only the rows in view of a long list whose rows are equally tall. Put `${rows.scroller}` on the element that
 * scrolls, and `${rows.draw(…)}` inside it. The height of a row is read from the page, so tokens may change it.
 */
export class FixedRows implements ReactiveController {
  #element?: HTMLElement;
  #count = 0;
  #range: readonly [first: number, end: number] = [0, 0];
  #top = 0;
  #viewport = 800;
  readonly #resizes = new ResizeObserver(() => this.#measure());

  /** `rowHeight` is a guess, until an element that matches `rowSelector` has been laid out. */
  constructor(
    private readonly host: LitElement,
    private readonly rowSelector: string,
    private rowHeight: number,
  ) {
    host.addController(this);
  }

  readonly scroller = ref((element) => {
    if (!element || element === this.#element) return;
    this.hostDisconnected();
    this.#element = element as HTMLElement;
    this.#top = 0;
    element.addEventListener('scroll', () => this.#measure());
    this.hostConnected();
  });

  /** The rows in view, between two spacers. */
  draw<Item>(
    items: readonly Item[],
    key: (item: Item, index: number) => unknown,
    row: (item: Item, index: number) => unknown,
  ): unknown {
    this.#count = items.length;
    const [first, end] = (this.#range = this.#wanted());
    const spacer = (rows: number) =>
      html`<div role="none" .style=${`flex:none;height:${rows * this.rowHeight}px`}></div>`;
    const shown = repeat(
      items.slice(first, end),
      (item, index) => key(item, first + index),
      (item, index) => row(item, first + index),
    );
    return html`${spacer(first)}${shown}${spacer(items.length - end)}`;
  }

  /** Scrolls as little as brings a row into view, and resolves once it is drawn. */
  async reveal(index: number): Promise<void> {
    const element = this.#element;
    if (!element) return;
    const top = index * this.rowHeight;
    const above = element.scrollHeight - this.#count * this.rowHeight;
    element.scrollTop = Math.max(Math.min(element.scrollTop, top), top + this.rowHeight + above - element.clientHeight);
    this.#measure();
    await this.host.updateComplete;
  }

  hostConnected(): void {
    if (this.#element) this.#resizes.observe(this.#element);
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
  }

  #wanted(): [number, number] {
    const visible = Math.ceil(this.#viewport / this.rowHeight);
    const first = Math.min(Math.floor(this.#top / this.rowHeight), this.#count - visible);
    return [Math.max(0, first - OVERSCAN_ROWS), Math.min(this.#count, Math.max(0, first) + visible + OVERSCAN_ROWS)];
  }

  #measure(): void {
    const element = this.#element!;
    if (!element.clientHeight) return;
    const before = this.rowHeight;
    const row = element.querySelector(this.rowSelector);
    this.rowHeight = (row && parseFloat(getComputedStyle(row).blockSize)) || before;
    [this.#top, this.#viewport] = [element.scrollTop, element.clientHeight];
    if (before !== this.rowHeight || String(this.#wanted()) !== String(this.#range)) this.host.requestUpdate();
  }
}
