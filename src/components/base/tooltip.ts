import { html, nothing, type TemplateResult } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { live } from './live.js';

const MARGIN = 8;
let count = 0;

function place(anchor: Element, tip: HTMLElement): void {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tip;
  tip.style.left = `${Math.max(MARGIN, Math.min(left, document.documentElement.clientWidth - offsetWidth - MARGIN))}px`;
  // It touches its anchor, so that the pointer can move onto it.
  tip.style.top = `${top > offsetHeight + MARGIN ? top - offsetHeight : bottom}px`;
}

export class Tooltip extends AsyncDirective {
  readonly #id = `tip-${count++}`;
  #open?: AbortController;

  render(anchor: (id: string) => TemplateResult, content: () => unknown): TemplateResult {
    const redraw = (): void => this.setValue(this.render(anchor, content));
    const show = ({ currentTarget }: Event): void => {
      const wrapper = currentTarget as HTMLElement;
      const tip = wrapper.lastElementChild as HTMLElement;
      if (this.#open) return;
      const { signal } = (this.#open = new AbortController());
      const hide = (event: Event): void => {
        if (event instanceof KeyboardEvent) {
          if (event.key !== 'Escape') return;
          event.stopPropagation();
        }
        this.disconnected();
        tip.hidePopover();
        redraw();
      };
      for (const type of ['pointerleave', 'focusout']) wrapper.addEventListener(type, hide, { signal });
      addEventListener('keydown', hide, { signal, capture: true });
      redraw();
      tip.showPopover();
      place(wrapper.firstElementChild!, tip);
    };
    return html`<span class="has-tip" @pointerenter=${show} @focusin=${show} @pointerup=${show}>
      ${anchor(this.#id)}
      <div id=${this.#id} part="tooltip" role="tooltip" popover="manual">${this.#open ? live(content) : nothing}</div>
    </span>`;
  }

  protected override disconnected(): void {
    this.#open?.abort();
    this.#open = undefined;
  }
}

/**
 * Details on hover and focus, in the top layer so that nothing clips them. `anchor` must be focusable and use the id
 * for `aria-describedby`. The content is built only while it shows.
 */
export const tooltip = directive(Tooltip);
