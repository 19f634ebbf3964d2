import { Directive, directive } from 'lit/directive.js';

export const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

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
