/** Whether a key press is Enter itself, and not an input method confirming text. Safari marks that only by its code. */
export const isEnter = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' && !event.isComposing && event.keyCode !== 229;

/** Keeps what is typed in a shadow root's fields from the page's shortcuts, which cannot see that it is a field. */
export function shieldTyping(root: Node, takesText = (target: Element) => target.matches('input,textarea')): void {
  const shield = (event: Event): void => {
    const { key, ctrlKey, metaKey, target } = event as KeyboardEvent;
    if (takesText(target as Element) && !ctrlKey && !metaKey && key !== 'Escape' && key !== 'Tab')
      event.stopPropagation();
  };
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, shield);
}
