import { html, nothing } from 'lit';
import { TriangleAlert } from 'lucide';
import { icon } from '../../theme/icon.js';

export const warning = (text: string, action: unknown = nothing) =>
  html`<p class="note warning" part="note">${icon(TriangleAlert)}<span>${text}</span>${action}</p>`;
