import { html, nothing } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from '../../theme/icon.js';

interface IconButtonOptions {
  readonly part?: string;
  readonly pressed?: boolean;
  /** It stays focusable, so that focus is not lost when it reaches an end. */
  readonly disabled?: boolean;
  readonly tabindex?: number;
}

/** A button with only an icon, and its name as a tooltip. */
export const iconButton = (
  name: string,
  shape: IconNode,
  act: (event: MouseEvent) => unknown,
  { part, pressed, disabled, tabindex }: IconButtonOptions = {},
) =>
  html`<button
    type="button"
    class="icon-button"
    part=${part ?? nothing}
    tabindex=${tabindex ?? nothing}
    aria-label=${name}
    title=${name}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled ?? nothing}
    @click=${(event: MouseEvent) => disabled || act(event)}
  >
    ${icon(shape)}
  </button>`;
