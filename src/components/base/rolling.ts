import { Directive, directive } from 'lit/directive.js';
import { still } from '../../theme/base.styles.js';

const stilled = new Set<ShadowRoot>();

/** Whether the reader has asked for less motion, in the system's settings or in a console on this page. */
export const prefersStill = (): boolean => !!stilled.size || matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Stops or frees the motion in a shadow root. With a sheet of its own, roots that move pay for no extra selector. */
export function keepStill(root: ShadowRoot, on: boolean): void {
  if (on === stilled.has(root)) return;
  stilled[on ? 'add' : 'delete'](root);
  const sheets = root.adoptedStyleSheets;
  if (on) sheets.push(still.styleSheet!);
  else sheets.splice(sheets.indexOf(still.styleSheet!), 1);
}

class Rolling extends Directive {
  readonly #span = document.createElement('span');

  render(text: string): HTMLElement {
    const before = this.#span.textContent;
    if (before === text) return this.#span;
    this.#span.textContent = text;
    if (before && !prefersStill()) {
      this.#span.style.display = 'inline-block';
      this.#span.animate({ translate: ['0 45%', '0 0'], opacity: [0.2, 1] }, { duration: 220, easing: 'ease-out' });
    }
    return this.#span;
  }
}

/** A figure that rolls up when it changes. The text is the true one at every moment. */
export const rolling = directive(Rolling);
