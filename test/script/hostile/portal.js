/* global $ */
// Synthetic: an old portal's own script, with its own Lit and page-wide shortcuts.
import { html, LitElement } from './lit.js';

customElements.define(
  'portal-badge',
  class extends LitElement {
    static properties = { count: {} };

    render() {
      return html`<b>Inbox ${this.count ?? 0}</b>`;
    }
  },
);

window.shortcuts = [];
$(document).on('keydown keypress keyup', (event) => {
  if (!['/', 'g'].includes(event.key) || $(event.target).is('input, textarea')) return;
  event.preventDefault();
  window.shortcuts.push(event.key);
});
