import { nothing, type ElementPart } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { Cell } from '../../model/reactive.js';

export class Tooltip extends AsyncDirective {
  readonly #content = new Cell<() => unknown>(() => nothing);
  #anchor?: Element;
  #open?: AbortController;

  render(content: () => unknown): unknown {
    this.#content.set(content);
    return nothing;
  }

  override update({ element }: ElementPart, [content]: [() => unknown]): unknown {
    if (!this.#anchor) {
      const show = (): void => void this.#show();
      // Only a pointer that moves: content that slides under a still one is not being asked about.
      element.addEventListener('pointerenter', () => element.addEventListener('pointermove', show, { once: true }));
      for (const type of ['focus', 'pointerup']) element.addEventListener(type, show);
    }
    this.#anchor = element;
    return this.render(content);
  }

  async #show(): Promise<void> {
    const { popUp } = await import('./tooltip-popup.js');
    if (this.#open?.signal.aborted !== false)
      popUp(this.#anchor!, () => this.#content.get()(), (this.#open = new AbortController()));
  }

  protected override disconnected(): void {
    this.#open?.abort();
  }
}

/** Details on hover and focus, for a focusable element: `<button ${tooltip(content)}>`. Nothing is built until then. */
export const tooltip = directive(Tooltip);
