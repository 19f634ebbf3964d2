/** Registers a tag, unless a second copy of the script already has. */
export function define(tag: keyof HTMLElementTagNameMap, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
