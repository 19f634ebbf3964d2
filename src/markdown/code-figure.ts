import type { FenceRenderer } from './fences.js';
import { h, type VElement } from './vnode.js';

const drawings = new WeakMap<Element, { renderer: FenceRenderer; source: string; abort: AbortController }>();

async function drawFence(figure: Element, renderer: FenceRenderer, language: string, source: string) {
  const previous = drawings.get(figure);
  if (previous?.renderer === renderer && previous.source === source) return;
  previous?.abort.abort();
  const abort = new AbortController();
  drawings.set(figure, { renderer, source, abort });
  figure.replaceChildren();
  try {
    const node = await renderer(source, { language, signal: abort.signal });
    if (!abort.signal.aborted) figure.append(node);
  } catch {
    // Models write broken diagrams as a matter of course, and the source is still on show.
  }
}

/** What a host's renderer makes of a fence. While it is empty, the source shows. */
export const renderFigure = (renderer: FenceRenderer, language: string, source: string): VElement =>
  h('div', [], { class: 'figure', part: 'figure', tabindex: '0' }, (figure) => {
    void drawFence(figure, renderer, language, source);
  });
