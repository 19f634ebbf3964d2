import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { fileStrings } from '../../i18n/en/file.js';
import type { SessionArtifact } from '../../model/selectors/artifacts.js';
import '../artifact-card/define.js';
import type { AgentElement } from '../base/agent-element.js';

const PAGE = 60;

export const cards = (files: readonly SessionArtifact[]) =>
  html`<ul class="cards">
    ${repeat(
      files,
      ({ id }) => id,
      (file) => html`<li><agent-artifact-card .artifact=${file}></agent-artifact-card></li>`,
    )}
  </ul>`;

/** Limits how many cards are drawn. */
export class Pages {
  #shown: number;

  constructor(
    private readonly host: AgentElement,
    size = PAGE,
  ) {
    this.#shown = size;
  }

  take<Item>(items: readonly Item[]): Item[] {
    return items.slice(0, this.#shown);
  }

  /** Focus moves to the first of the new cards. */
  async #showMore(): Promise<void> {
    const first = this.#shown;
    this.#shown += PAGE;
    this.host.requestUpdate();
    await this.host.updateComplete;
    const card = this.host.renderRoot.querySelectorAll('agent-artifact-card')[first];
    await card?.updateComplete;
    card?.renderRoot.querySelector('button')?.focus();
  }

  button(total: number) {
    if (total <= this.#shown) return nothing;
    const text = this.host.localize(fileStrings).filesMore(Math.min(PAGE, total - this.#shown));
    return html`<button type="button" class="button more" @click=${() => this.#showMore()}>${text}</button>`;
  }
}
