import { render } from 'lit';
import { tooltipStyles } from '../../theme/tooltip.styles.js';
import { adoptStyles } from './adopt-styles.js';
import { live } from './live.js';

const MARGIN = 8;
let count = 0;

function place(anchor: Element, tip: HTMLElement): void {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tip;
  const x = Math.max(MARGIN, Math.min(left, document.documentElement.clientWidth - offsetWidth - MARGIN));
  // It touches its anchor, so that the pointer can move onto it.
  tip.style.translate = `${Math.round(x)}px ${Math.round(top > offsetHeight + MARGIN ? top - offsetHeight + 1 : bottom - 1)}px`;
}

/** Shows `content` beside `anchor`, in the top layer so that nothing clips it, until the reader leaves or `open` aborts. */
export function popUp(anchor: Element, content: () => unknown, open: AbortController): void {
  if (!anchor.matches(':hover, :focus')) return open.abort();
  const root = anchor.getRootNode();
  const { signal } = open;
  const tip = Object.assign(document.createElement('div'), {
    id: `tip-${count++}`,
    role: 'tooltip',
    popover: 'manual',
    part: 'tooltip',
  });
  const drawn = render(live(content), tip);
  const observer = new ResizeObserver(() => place(anchor, tip));
  adoptStyles(root, [tooltipStyles]);
  root.appendChild(tip).showPopover();
  anchor.setAttribute('aria-describedby', tip.id);
  observer.observe(tip);

  const leave = (event: Event): void => {
    const next = (event as PointerEvent).relatedTarget as Node | null;
    if (!anchor.contains(next) && !tip.contains(next)) open.abort();
  };
  const escape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    // Or a dialog around it would close too.
    event.preventDefault();
    event.stopPropagation();
    open.abort();
  };
  for (const element of [anchor, tip])
    for (const type of ['pointerleave', 'blur']) element.addEventListener(type, leave, { signal });
  addEventListener('keydown', escape, { signal, capture: true });
  signal.addEventListener('abort', () => {
    observer.disconnect();
    drawn.setConnected(false);
    anchor.removeAttribute('aria-describedby');
    tip.remove();
  });
}
