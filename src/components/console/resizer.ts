import { html } from 'lit';
import type { Column, Size } from './layout.js';

const STEP = 16;

/** The handle on a column's inner edge. `resize` gets no width when the reader asks for the first one back. */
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
    handle.setPointerCapture(start.pointerId);
    handle.addEventListener('pointermove', ({ clientX }) => set(width + sign * (clientX - start.clientX)), { signal });
    handle.addEventListener('lostpointercapture', () => drag.abort(), { signal });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEP * growth(event.currentTarget as Element) * (event.shiftKey ? 4 : 1);
    const wanted = { ArrowRight: width + step, ArrowLeft: width - step, Home: min, End: max }[event.key];
    if (event.key === 'Enter') resize();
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
    @dblclick=${() => resize()}
  ></div>`;
}
