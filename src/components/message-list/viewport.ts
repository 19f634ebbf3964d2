import type { MessageState, SessionState } from '../../model/state.js';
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
    if (!this.#scroller.clientHeight) return void (this.adrift = true);
    this.window.measure(entries);
    if (this.adrift) this.#returnToPlace();
    this.scroll.settle();
    this.#review();
  });
  #frame = 0;
  #session?: SessionState;
  /** Where the reader is in each session, unless at its end: a message, and how far it is below the top of the view. */
  readonly #places = new WeakMap<SessionState, readonly [MessageState, number] | undefined>();
  /** The scroll position means nothing until the next layout: the list was hidden or moved, or has another session. */
  adrift = false;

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
      // It may mount rows, which must not happen while sizes are being reported.
      requestAnimationFrame(onFollowingChange);
    });
    this.#scroller.addEventListener('scroll', () => this.#review(true));
  }

  get place() {
    return this.#places.get(this.#session!);
  }

  /** Says whether the session is another than before. */
  switchTo(session: SessionState | undefined): boolean {
    if (session === this.#session) return false;
    this.#session = session;
    // Observing afresh gives a report, even if no size changes.
    this.stop();
    this.start();
    this.scroll.setFollowing(!this.place);
    return true;
  }

  start(): void {
    for (const element of [this.#scroller, this.#content, ...this.window.rows.values()])
      this.#observer.observe(element);
  }

  stop(): void {
    this.#observer.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.adrift = true;
  }

  #returnToPlace(): void {
    const [message, inset] = this.place ?? [];
    const row = !this.scroll.following && this.window.rows.get(message!);
    if (row) this.scroll.show(row, row, inset);
    else this.scroll.follow();
    this.adrift = false;
  }

  #review(beforeLayout = false): void {
    if (this.adrift || !this.#scroller.clientHeight) return;
    this.scroll.holdPlace((top) => this.window.rowAt(top));
    const { scrollTop, clientHeight } = this.#scroller;
    const row = this.window.rowAt(scrollTop);
    if (this.#session) {
      this.#session.inView.set(row?.message);
      this.#places.set(
        this.#session,
        row && !this.scroll.following ? [row.message!, row.offsetTop - scrollTop] : undefined,
      );
    }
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
