import { Collection } from '../../model/collection.js';
import type { DataPart } from '../../model/parts.js';

/** Gives a DOM node, a Lit template, or a string, which shows as text. */
export type PartRenderer = (part: DataPart) => unknown;

export const partRenderers = new Collection<PartRenderer>();

/** Draws the `data` parts with this name, and the parts of this type if the type is the host's own. */
export function registerPartRenderer(name: string, render: PartRenderer): void {
  partRenderers.set(name, render);
}
