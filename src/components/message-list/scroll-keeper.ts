/** Scrolling down to within this distance of the end resumes following. */
const NEAR_END_PX = 72;
const UP_KEYS = ['ArrowUp', 'PageUp', 'Home'];

/** The one owner of a list's scroll position: it follows the end, or holds the reader's place. */
export class ScrollKeeper {
  following = true;
  #top = 0;
  #viewport = 0;
  #touchY = 0;
  #anchor?: { row: HTMLElement; top: number };
  /** Following resumes if the end is still near once the content has changed. */
  #paused = false;
  /** The mouse button is down, so the content must stay where it is. */
  #held = false;

  constructor(
    private readonly scroller: HTMLElement,
    private readonly content: HTMLElement,
    /** Holds the scrollable height while content is swapped, so that the browser never moves the position. */
    private readonly floor: HTMLElement,
    private readonly onChange: () => void,
  ) {
    const passive = { passive: true };
    scroller.addEventListener('scroll', () => this.#notice());
    scroller.addEventListener('wheel', ({ deltaY, ctrlKey }) => ctrlKey || this.#gesture(deltaY), passive);
    scroller.addEventListener('touchstart', ({ touches }) => (this.#touchY = touches[0]!.clientY), passive);
    scroller.addEventListener(
      'touchmove',
      ({ touches }) => this.#gesture(this.#touchY - (this.#touchY = touches[0]!.clientY)),
      passive,
    );
    content.addEventListener('mousedown', ({ button }) => button || this.#hold());
    scroller.addEventListener('keydown', ({ key }) => UP_KEYS.includes(key) && this.#gesture(-1));
  }

  get #distanceToEnd(): number {
    return this.scroller.scrollHeight - this.scroller.clientHeight - this.scroller.scrollTop;
  }

  follow(): void {
    this.setFollowing(true);
    this.#moveTo(this.scroller.scrollHeight);
  }

  /** Lets content grow below the reader, as when they open a card. */
  pause(): void {
    this.#paused = this.following;
  }

  /** Stops following, and brings `target`, which is in `row`, to `inset` below the top of the view. */
  show(row: HTMLElement, target: Element | Range, inset = this.scroller.clientHeight / 3): void {
    const { scroller } = this;
    const offset = target.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    this.#moveTo(scroller.scrollTop + offset - inset);
    this.#anchor = { row, top: row.offsetTop };
    this.setFollowing(false);
  }

  /** Makes up for changes above the reader's row, and takes another from `pick` if that one has left the view. */
  holdPlace(pick: (scrollTop: number) => HTMLElement | undefined): void {
    const { scroller } = this;
    this.#notice();
    let row = this.following || !this.#anchor?.row.isConnected ? undefined : this.#anchor.row;
    if (row) this.#moveTo(this.#top + row.offsetTop - this.#anchor!.top);
    if (!row || row.offsetTop + row.offsetHeight <= this.#top || row.offsetTop >= this.#top + scroller.clientHeight) {
      row = this.following ? undefined : pick(this.#top);
    }
    this.#anchor = row && { row, top: row.offsetTop };
  }

  /** Call after a layout in which sizes changed. */
  settle(): void {
    const { scroller, content } = this;
    this.#notice();
    this.#viewport = scroller.clientHeight;
    const height = content.offsetHeight;
    if (this.#paused && height - this.#viewport - this.#top > NEAR_END_PX) this.setFollowing(false);
    this.#paused = false;
    if (height <= this.#viewport) this.setFollowing(true);
    // Before the floor drops, or the browser would move the position first.
    if (!this.following) this.holdPlace(() => undefined);
    this.floor.style.translate = `0 ${height - 1}px`;
    this.#moveTo(this.following && !this.#held ? height : this.#top);
  }

  #hold(): void {
    const release = new AbortController();
    const end = (): void => {
      release.abort();
      this.#held = false;
      // Someone who has just selected text wants it to stay in view.
      if (getSelection()?.toString() && this.#distanceToEnd >= 1) this.setFollowing(false);
      else if (this.following) this.follow();
    };
    this.#held = true;
    for (const type of ['mouseup', 'dragend', 'blur'])
      addEventListener(type, end, { signal: release.signal, capture: type !== 'blur' });
  }

  #gesture(deltaY: number): void {
    if (deltaY < 0 && this.scroller.scrollTop > 0) this.setFollowing(false);
    else if (deltaY > 0 && this.#distanceToEnd < 1) this.setFollowing(true);
  }

  /** Any move that we did not make is the reader's, unless the viewport has changed size. */
  #notice(): void {
    const moved = -this.#top + (this.#top = this.scroller.scrollTop);
    if (!moved || this.scroller.clientHeight !== this.#viewport) return;
    if (moved > 0 ? this.#distanceToEnd <= NEAR_END_PX : this.#distanceToEnd >= 1) this.setFollowing(moved > 0);
  }

  #moveTo(top: number): void {
    if (top !== this.scroller.scrollTop) this.scroller.scrollTop = top;
    this.#top = this.scroller.scrollTop;
  }

  setFollowing(following: boolean): void {
    if (following === this.following) return;
    this.following = following;
    this.onChange();
  }
}
