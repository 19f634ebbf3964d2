export type Attributes = Record<string, string | undefined>;

/** An immutable description of an element. One that is reused between draws is skipped without a look at the DOM. */
export interface VElement {
  readonly tag: string;
  readonly attributes: Attributes;
  readonly children: readonly VNode[];
  /** Draws content that `patch` leaves alone. It runs whenever the element gets a new description. */
  readonly fill?: (element: HTMLElement) => void;
}

export type VNode = string | VElement;

const NO_ATTRIBUTES: Attributes = {};

export const h = (
  tag: string,
  children: readonly VNode[] = [],
  attributes = NO_ATTRIBUTES,
  fill?: VElement['fill'],
): VElement => ({ tag, attributes, children, fill });

export const textOf = (nodes: readonly VNode[]): string =>
  nodes.map((node) => (typeof node === 'string' ? node : textOf(node.children))).join('');

/** Adds a node, joining neighbouring text so that it grows in one DOM node. */
export function append(nodes: VNode[], node: VNode): void {
  const last = nodes.at(-1);
  if (typeof node === 'string' && typeof last === 'string') nodes[nodes.length - 1] = last + node;
  else if (node) nodes.push(node);
}

export function chunk<Item>(items: readonly Item[], size: number): Item[][] {
  const chunks = [];
  for (let start = 0; start < items.length; start += size) chunks.push(items.slice(start, start + size));
  return chunks;
}
