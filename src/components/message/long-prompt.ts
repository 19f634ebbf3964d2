import { css, html } from 'lit';
import { adoptStyles } from '../base/adopt-styles.js';
import type { AgentElement } from '../base/agent-element.js';

const styles = css`
  [part='prompt'].long {
    inline-size: 85%;
    max-block-size: 24em;
    overflow: auto;
  }
  .long > * + * {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 80em;
  }
`;

/** A long prompt scrolls, in pieces that are laid out only when they come into view. */
export function drawLongPrompt(host: AgentElement, text: string): unknown {
  const pieces = text.match(/[^]{1,4000}(?:\n|$)|[^]{1,4000}/gu)!;
  adoptStyles(host.renderRoot, [styles]);
  return html`<div part="prompt" class="long" tabindex="0">
    ${pieces.map((piece) => html`<div class="plain" .textContent=${piece}></div>`)}
  </div>`;
}
