import type { CSSResult } from 'lit';

/** Adds styles to a shadow root, for code that loads after its element. */
export function adoptStyles(root: Node, styles: readonly CSSResult[]): void {
  const shadow = root as ShadowRoot;
  shadow.adoptedStyleSheets = [...new Set([...shadow.adoptedStyleSheets, ...styles.map((style) => style.styleSheet!)])];
}
