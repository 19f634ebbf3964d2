const MARGIN = 8;
const GAP = 4;
const TALLEST = 320;

/** Holds a `<div class="popup" popover="manual">` in the top layer, beside its anchor. */
export class Popup {
  #following?: AbortController;

  /** Call it after each update, and with no popup once that is gone. `stretch` makes it as wide as the anchor. */
  place(popup?: HTMLElement | null, anchor?: Element | null, stretch = false): void {
    this.#following?.abort();
    if (!popup?.isConnected || !anchor) return;
    if (!popup.matches(':popover-open')) popup.showPopover();
    const follow = (): void => position(popup, anchor, stretch);
    const { signal } = (this.#following = new AbortController());
    for (const type of ['resize', 'scroll']) addEventListener(type, follow, { signal, capture: true, passive: true });
    follow();
  }
}

function position(popup: HTMLElement, anchor: Element, stretch: boolean): void {
  const { left, right, top, bottom, width } = anchor.getBoundingClientRect();
  const [above, below] = [top - GAP - MARGIN, innerHeight - bottom - GAP - MARGIN];
  // The side does not depend on the content, so filtering never flips it.
  const opensUp = above >= Math.min(TALLEST, below);
  const { style } = popup;
  style.maxHeight = `${Math.min(TALLEST, opensUp ? above : below)}px`;
  if (stretch) style.width = `${width}px`;
  const { offsetWidth, offsetHeight } = popup;
  const start = anchor.matches(':dir(rtl)') ? right - offsetWidth : left;
  const x = Math.max(MARGIN, Math.min(start, document.documentElement.clientWidth - offsetWidth - MARGIN));
  style.translate = `${Math.round(x)}px ${Math.round(opensUp ? top - GAP - offsetHeight : bottom + GAP)}px`;
}
