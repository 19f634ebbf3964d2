import type { Picture, RenderContext } from './render-context.js';
import { h, type VNode } from './vnode.js';

export const TOOL_LINK = '#tool:';

/** A link to anything but the web, mail or a tool call keeps its label and goes nowhere. */
export function renderLink(address: string, title: string | undefined, label: readonly VNode[]): VNode {
  if (address.startsWith(TOOL_LINK)) return h('a', label, { part: 'link', href: address, title });
  if (/^(?:https?:\/\/|mailto:)/i.test(address)) {
    return h('a', label, { part: 'link', href: address, title, target: '_blank', rel: 'noopener noreferrer' });
  }
  // A path, such as a file that the agent names, is still worth a tooltip.
  return h('a', label, { title: title ?? (address && !/^[^/]*:(?!\d)/.test(address) ? address : undefined) });
}

export function renderImage(picture: Picture, context: RenderContext): VNode {
  context.mayChange();
  return h('span', [], { class: 'image' }, (holder) => context.host.drawImage(holder, picture));
}
