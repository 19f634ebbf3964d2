/** Every node under `root`, through open shadow roots, in order. */
export function* deepNodes(root: Node): Generator<Node> {
  for (const child of ((root as Element).shadowRoot ?? root).childNodes) {
    yield child;
    yield* deepNodes(child);
  }
}
