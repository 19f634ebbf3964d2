import { MAX_DEPTH } from './limits.js';
import type { RenderContext } from './render-context.js';
import { renderImage, renderLink } from './render-link.js';
import { sanitize } from './sanitize.js';
import { append, h, type VNode } from './vnode.js';

/** Raw HTML, or markdown that is already drawn. */
export type Piece = string | readonly VNode[];

// A noncharacter, which stands in for drawn markdown while the HTML around it is parsed.
const SLOT = '\ufdd0';
const CACHE_SIZE = 64;
const parsed = new Map<string, DocumentFragment | undefined>();

/** The HTML around a growing block stays the same from draw to draw. */
function parse(html: string): DocumentFragment | undefined {
  if (parsed.has(html)) return parsed.get(html);
  const fragment = sanitize(html);
  if (parsed.size >= CACHE_SIZE) parsed.clear();
  if (html.length < 2000) parsed.set(html, fragment);
  return fragment;
}

export const decodeEntity = (entity: string): string => parse(entity)?.textContent ?? entity;

/** Sanitised HTML with markdown in its place. Links and images follow the same rules as markdown's own. */
export function htmlNodes(pieces: readonly Piece[], context: RenderContext): VNode[] | undefined {
  const html = pieces.map((piece, index) =>
    typeof piece === 'string' ? piece.replaceAll(SLOT, '') : SLOT + index + SLOT,
  );
  const unused = new Map(pieces.map((piece, index) => [String(index), piece]));

  const convertText = (text: string, nodes: VNode[]): void => {
    for (const [position, part] of text.split(SLOT).entries()) {
      const piece = position % 2 ? unused.get(part) : undefined;
      if (typeof piece === 'object') {
        unused.delete(part);
        for (const node of piece) append(nodes, node);
      } else append(nodes, part);
    }
  };

  const convertElement = (element: Element, depth: number): VNode => {
    const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
    const { href = '', src = '', alt = '', ...others } = attributes;
    const { localName: tag } = element;
    if (tag === 'img') return renderImage({ address: src, alt, title: others.title }, context);
    const children = convertChildren(element, depth + 1);
    if (tag === 'a') return renderLink(href, others.title, children);
    if (tag === 'table') return h('div', [h(tag, children, others)], { class: 'table', part: 'table', tabindex: '0' });
    return h(tag, children, others);
  };

  const convertChildren = (parent: Node, depth: number): VNode[] => {
    const nodes: VNode[] = [];
    for (const child of parent.childNodes) {
      if (child instanceof Element && depth < MAX_DEPTH) nodes.push(convertElement(child, depth));
      else convertText(child.textContent ?? '', nodes);
    }
    return nodes;
  };

  const fragment = parse(html.join(''));
  if (!fragment) return undefined;
  const nodes = convertChildren(fragment, 0);
  // A tag that is never finished swallows what follows it.
  return [...unused.values()].every((piece) => typeof piece === 'string') ? nodes : undefined;
}
