import { html, type TemplateResult } from 'lit';
import { ChevronRight } from 'lucide';
import { icon } from '../../theme/icon.js';

/** A card's header: the row that opens and closes it. */
export const disclosure = (open: boolean, toggle: (open: boolean) => unknown, content: unknown): TemplateResult =>
  html`<button type="button" class="row" part="header" aria-expanded=${open} @click=${() => toggle(!open)}>
    ${content}${icon(ChevronRight, 'chevron')}
  </button>`;
