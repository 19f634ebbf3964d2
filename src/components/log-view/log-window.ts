import type { LitElement, ReactiveController } from 'lit';

const OVERSCAN = 12;
/** Browsers cap an element's height. Past this, a pixel of scrolling moves the lines by more than a pixel. */
const MAX_HEIGHT = 8_000_000;

/** Which of a log's equally tall lines are in view, and the one owner of its scroll position. */
export class LogWindow implements ReactiveController {
  count = 0;
  following = false;

  #lineHeight = 18;
  #height = 150;
  /** How far down the lines the view starts, in pixels. */
  #offset = 0;
  /** The scroll position as we last saw or set it. */
  #top = 0;
  #first = 0;
  #mustScroll = false;
  #revealing = false;
  #scroller?: HTMLElement;
  readonly #resizes = new ResizeObserver(() => this.#measure());

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  get #range(): number {
    return Math.max(0, this.count * this.#lineHeight - this.#height);
  }

  get #scale(): number {
    return Math.max(1, this.#range / (MAX_HEIGHT - this.#height));
  }

  /** The numbers of the lines to draw. */
  lines(): number[] {
    // The reader may have scrolled since the last frame, and must not be pulled back.
    if (this.following) this.#readScroll();
    if (this.following || this.#offset > this.#range) this.#scrollTo(this.#range);
    this.#first = Math.max(0, Math.floor(this.#offset / this.#lineHeight) - OVERSCAN);
    const end = Math.min(this.count, Math.ceil((this.#offset + this.#height) / this.#lineHeight) + OVERSCAN);
    return Array.from({ length: end - this.#first }, (_, index) => this.#first + index);
  }

  reveal(line: number): void {
    this.following = false;
    this.#revealing = true;
    this.#scrollTo((line + 0.5) * this.#lineHeight - this.#height / 2);
  }

  toEnd(): void {
    this.#readScroll();
    this.following = true;
    this.host.requestUpdate();
  }

  #scrollTo(offset: number): void {
    this.#offset = Math.max(0, Math.min(offset, this.#range));
    this.#mustScroll = true;
  }

  #readScroll(): boolean {
    const scroller = this.#scroller;
    if (!scroller?.clientHeight || scroller.scrollTop === this.#top) return false;
    this.#top = scroller.scrollTop;
    this.#offset = this.#top * this.#scale;
    this.following = scroller.scrollHeight - scroller.clientHeight - this.#top < 2;
    return true;
  }

  #measure(): void {
    const line = this.#scroller!.querySelector('.line');
    if (!line || !this.#scroller!.clientHeight) return;
    this.#lineHeight = parseFloat(getComputedStyle(line).blockSize);
    this.#height = this.#scroller!.clientHeight;
    this.#mustScroll = true;
    // After this frame, since drawing may change the size again.
    setTimeout(() => this.host.requestUpdate());
  }

  hostConnected(): void {
    // An element that was moved has lost its scroll position, which the next measure restores.
    this.#top = 0;
    if (this.#scroller) this.#resizes.observe(this.#scroller);
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
  }

  hostUpdated(): void {
    if (!this.#scroller) {
      this.#scroller = this.host.renderRoot.querySelector<HTMLElement>('.scroller')!;
      this.#scroller.addEventListener('scroll', () => this.#readScroll() && this.host.requestUpdate());
      this.hostConnected();
    }
    const scroller = this.#scroller;
    const { style } = scroller.firstElementChild as HTMLElement;
    const top = this.#offset / this.#scale;
    style.blockSize = `${Math.min(MAX_HEIGHT, this.count * this.#lineHeight)}px`;
    style.paddingBlockStart = `${Math.max(0, top - this.#offset + this.#first * this.#lineHeight)}px`;
    if (this.#mustScroll) {
      scroller.scrollTop = this.following ? MAX_HEIGHT : top;
      this.#top = scroller.scrollTop;
    }
    const mark = this.#revealing && scroller.querySelector<HTMLElement>('.current mark');
    if (mark) scroller.scrollLeft = mark.offsetLeft + mark.offsetWidth - scroller.clientWidth * 0.8;
    this.#mustScroll = this.#revealing = false;
  }
}
