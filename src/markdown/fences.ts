import { announceResource } from './resources.js';

export interface FenceContext {
  /** The fence's language, in lower case. */
  readonly language: string;
  /** Aborted when the fence's source is replaced, after which the result is ignored. */
  readonly signal: AbortSignal;
}

/**
 * Turns the source of a finished fence into a node that shows in its place. The source is untrusted, and the node is
 * shown as it is. If the renderer throws or rejects, the source stays.
 */
export type FenceRenderer = (source: string, context: FenceContext) => Node | Promise<Node>;

const renderers = new Map<string, FenceRenderer>();
const drawings = new WeakMap<Element, { renderer: FenceRenderer; source: string; abort: AbortController }>();

/** Draws every fence of a language with `renderer`, also those already on show. Returns the function that undoes it. */
export function registerFenceRenderer(language: string, renderer: FenceRenderer): () => void {
  const key = language.toLowerCase();
  renderers.set(key, renderer);
  announceResource();
  return () => {
    if (renderers.get(key) === renderer) renderers.delete(key);
    announceResource();
  };
}

export const fenceRenderer = (language: string): FenceRenderer | undefined => renderers.get(language);

export async function drawFence(figure: Element, renderer: FenceRenderer, language: string, source: string) {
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
