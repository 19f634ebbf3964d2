import { hasPrefix } from './text.js';
import type { Attributes, VElement, VNode } from './vnode.js';

function setAttributes(element: HTMLElement, attributes: Attributes): void {
  for (const name in attributes) {
    const value = attributes[name];
    if (value === undefined) continue;
    // A strict CSP blocks the style attribute but not the style object.
    if (name === 'style') element.style.cssText = value;
    else element.setAttribute(name, value);
  }
}

function sameAttributes(before: Attributes, after: Attributes): boolean {
  for (const name in before) if (before[name] !== after[name]) return false;
  for (const name in after) if (before[name] !== after[name]) return false;
  return true;
}

export function create(node: VNode): Node {
  if (typeof node === 'string') return document.createTextNode(node);
  const element = document.createElement(node.tag);
  setAttributes(element, node.attributes);
  for (const child of node.children) element.appendChild(create(child));
  node.fill?.(element);
  return element;
}

/** Changes only the end that differs, since setting `data` would collapse a selection in the node. */
function patchText(node: Text, before: string, after: string): void {
  if (hasPrefix(after, before)) return node.appendData(after.slice(before.length));
  let same = 0;
  while (before[same] === after[same]) same++;
  node.replaceData(same, before.length - same, after.slice(same));
}

function patchElement(element: HTMLElement, before: VElement, after: VElement): void {
  if (!sameAttributes(before.attributes, after.attributes)) {
    for (const name in before.attributes) element.removeAttribute(name);
    setAttributes(element, after.attributes);
  }
  if (after.fill) after.fill(element);
  else patch(element, before.children, after.children);
}

const sameKind = (before: VElement, after: VElement): boolean =>
  before.tag === after.tag && before.attributes.class === after.attributes.class && !before.fill === !after.fill;

/** Turns the children of `parent`, which were drawn from `before`, into `after`, keeping every node that can stay. */
export function patch(parent: Element, before: readonly VNode[], after: readonly VNode[]): void {
  if (before === after) return;
  for (let index = before.length; index > after.length; index--) parent.lastChild?.remove();
  for (let index = 0; index < after.length; index++) {
    const old = before[index];
    const next = after[index]!;
    if (old === next) continue;
    const node = old === undefined ? undefined : parent.childNodes[index];
    if (!node) parent.appendChild(create(next));
    else if (typeof old === 'string' && typeof next === 'string') patchText(node as Text, old, next);
    else if (typeof old === 'object' && typeof next === 'object' && sameKind(old, next)) {
      patchElement(node as HTMLElement, old, next);
    } else node.replaceWith(create(next));
  }
}
