import { html } from 'lit';
import { Collection } from '../../model/collection.js';
import type { DataPart } from '../../model/parts.js';

/** Gives a DOM node, a Lit template, or a string, which shows as text. */
export type PartRenderer = (part: DataPart) => unknown;

const renderers = new Collection<PartRenderer>();

/** Draws the `data` parts with this name, and the parts of this type if the type is the host's own. */
export function registerPartRenderer(name: string, render: PartRenderer): void {
  renderers.set(name, render);
}

export function renderDataPart(part: DataPart): unknown {
  const name = part.type === 'data' ? part.name : String(part.type);
  try {
    const render = renderers.get(name);
    if (render) return html`<div class="custom">${render(part)}</div>`;
  } catch (error) {
    reportError(error);
  }
  const marker = { kind: 'attachment', title: name, detail: JSON.stringify(part.data ?? part, null, 2) } as const;
  return html`<agent-marker .marker=${marker}></agent-marker>`;
}
