/** Every node under `root`, through open shadow roots, in order. */
export function* deepNodes(root: Node): Generator<Node> {
  for (const child of ((root as Element).shadowRoot ?? root).childNodes) {
    yield child;
    yield* deepNodes(child);
  }
}

export function findDeep(root: Node, matches: (element: Element) => boolean): Element | undefined {
  for (const node of deepNodes(root)) if (node instanceof Element && matches(node)) return node;
  return undefined;
}
