import { html } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from '../../theme/icon.js';

/** A disabled one stays focusable, so that focus is not lost when it reaches an end. */
export const iconButton = (name: string, shape: IconNode, act: () => void, disabled = false) =>
  html`<button
    type="button"
    class="icon-button"
    aria-label=${name}
    title=${name}
    aria-disabled=${disabled}
    @click=${() => disabled || act()}
  >
    ${icon(shape)}
  </button>`;
