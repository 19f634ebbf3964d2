import type { SessionState } from '../../model/state.js';
import type { AgentMessage } from '../message/message.js';
import { RowWindow } from './row-window.js';
import { ScrollKeeper } from './scroll-keeper.js';

const NEAR_TOP_PX = 300;

/** Joins the row window to the scroll position. Sizes are read after layout, and rows change only before it. */
export class Viewport {
  readonly window: RowWindow;
  readonly scroll: ScrollKeeper;
  readonly #scroller: HTMLElement;
  readonly #content: HTMLElement;
  readonly #observer = new ResizeObserver((entries) => {
    // A hidden list has nothing to measure.
    if (!this.#scroller.clientHeight) return;
    this.window.measure(entries);
    this.scroll.settle();
    this.#review();
  });
  #frame = 0;
  session?: SessionState;

  constructor(
    root: ParentNode,
    onFollowingChange: () => void,
    private readonly onNearTop: () => void,
  ) {
    const find = (selector: string) => root.querySelector<HTMLElement>(selector)!;
    this.#scroller = find('[part=scroller]');
    this.#content = find('[part=content]');
    this.window = new RowWindow(find('.rows'), this.#observer);
    this.scroll = new ScrollKeeper(this.#scroller, this.#content, find('.floor'), () => {
      this.#review();
      onFollowingChange();
    });
    this.#scroller.addEventListener('scroll', () => this.#review(true));
  }

  start(): void {
    for (const element of [this.#scroller, this.#content, ...this.window.rows.values()])
      this.#observer.observe(element);
  }

  stop(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  #review(beforeLayout = false): void {
    this.scroll.holdPlace((top) => this.window.rowAt(top));
    const { scrollTop, clientHeight } = this.#scroller;
    if (!clientHeight) return;
    this.session?.inView.set((this.window.rowAt(scrollTop) as AgentMessage | undefined)?.message);
    if (scrollTop < NEAR_TOP_PX && !this.scroll.following) this.onNearTop();
    if (this.window.covers(scrollTop, clientHeight)) return;
    if (beforeLayout) return this.window.fit(scrollTop, clientHeight);
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      this.#review(true);
    });
  }
}
