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
