import { html } from 'lit';
import type { Column, Size } from './layout.js';

const STEP = 16;
/** A pointer that moves no further than this has clicked. */
const SLIP = 3;

const release = ({ currentTarget }: Event): void => (currentTarget as Element).classList.remove('held');

/**
 * The handle on a column's inner edge. It is dragged, or picked up by one click and put down by the next. `resize` gets
 * no width when the reader asks for the first one back.
 */
export function resizer(column: Column, label: string, { width, min, max }: Size, resize: (width?: number) => void) {
  const set = (wanted: number): void => resize(Math.round(Math.max(min, Math.min(max, wanted))));
  /** 1 if the column grows to the right. */
  const growth = (handle: Element): number =>
    (column === 'sidebar') === (getComputedStyle(handle).direction === 'ltr') ? 1 : -1;

  const onPointerDown = (start: PointerEvent): void => {
    if (start.button) return;
    const handle = start.currentTarget as HTMLElement;
    const sign = growth(handle);
    const drag = new AbortController();
    const { signal } = drag;
    // No text is selected on the way.
    start.preventDefault();
    if (handle.matches('.held')) {
      release(start);
      const { left, right } = handle.getBoundingClientRect();
      return set(width + sign * (start.clientX - (left + right) / 2));
    }
    let moved = false;
    const onMove = ({ clientX }: PointerEvent): void => {
      moved ||= Math.abs(clientX - start.clientX) > SLIP;
      if (moved) set(width + sign * (clientX - start.clientX));
    };
    const onUp = (): void => {
      if (moved) return;
      handle.classList.add('held');
      handle.focus();
    };
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener('pointermove', onMove, { signal });
    handle.addEventListener('pointerup', onUp, { signal });
    handle.addEventListener('lostpointercapture', () => drag.abort(), { signal });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const wasHeld = (event.currentTarget as Element).matches('.held');
    release(event);
    const step = STEP * growth(event.currentTarget as Element) * (event.shiftKey ? 4 : 1);
    const wanted = { ArrowRight: width + step, ArrowLeft: width - step, Home: min, End: max }[event.key];
    if (event.key === 'Enter') resize();
    else if (event.key === 'Escape' && wasHeld) event.stopPropagation();
    else if (wanted === undefined || event.altKey || event.metaKey) return;
    else set(wanted);
    event.preventDefault();
  };

  return html`<div
    class="resizer"
    role="separator"
    tabindex="0"
    aria-orientation="vertical"
    aria-label=${label}
    aria-valuenow=${width}
    aria-valuemin=${min}
    aria-valuemax=${max}
    @pointerdown=${onPointerDown}
    @keydown=${onKeyDown}
    @blur=${release}
    @dblclick=${() => resize()}
  ></div>`;
}
