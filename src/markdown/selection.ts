type Point = [node: Node, offset: number];

/** Chromium before 137 has no `getComposedRanges`, and gives each shadow root a selection instead. */
function selectedRange(container: Element): AbstractRange | undefined {
  const root = container.getRootNode() as ShadowRoot & { getSelection?(): Selection };
  const selection = getSelection();
  if (!selection?.rangeCount) return undefined;
  if (selection.getComposedRanges) return selection.getComposedRanges({ shadowRoots: [root] })[0];
  const inner = root.getSelection?.() ?? selection;
  return inner.rangeCount ? inner.getRangeAt(0) : undefined;
}

function textBefore(container: Element, ...[node, offset]: Point): string {
  const range = new Range();
  range.setStart(container, 0);
  range.setEnd(node, offset);
  return range.toString();
}

function pointAt(container: Element, position: number): Point {
  const walker = document.createTreeWalker(container, NodeFilter.SHOW_TEXT);
  let left = position;
  for (let node; (node = walker.nextNode() as Text | null); left -= node.length) {
    if (left <= node.length) return [node, left];
  }
  return [container, container.childNodes.length];
}

/**
 * Runs a change to the DOM. Most keep their text nodes, and so the selection. If this one replaces selected nodes, as
 * when a line of code gets its colours, the same text is selected again.
 */
export function keepingSelection(container: Element, change: () => void): void {
  const before = selectedRange(container);
  if (!before || before.collapsed) return change();
  const { startContainer, startOffset, endContainer, endOffset } = before;
  if (!container.contains(startContainer) || !container.contains(endContainer)) return change();

  const live = new Range();
  live.setStart(startContainer, startOffset);
  live.setEnd(endContainer, endOffset);
  const text = live.toString();
  const position = textBefore(container, startContainer, startOffset).length;
  const backward = getSelection()!.direction === 'backward';
  change();
  if (live.toString() === text) return;

  // Markers that came or went before the text have moved it a little.
  const all = container.textContent;
  const [start] = [all.lastIndexOf(text, position), all.indexOf(text, position)]
    .filter((index) => index >= 0)
    .sort((a, b) => Math.abs(a - position) - Math.abs(b - position));
  if (start === undefined) return;
  const from = pointAt(container, start);
  const to = pointAt(container, start + text.length);
  getSelection()!.setBaseAndExtent(...(backward ? to : from), ...(backward ? from : to));
}
