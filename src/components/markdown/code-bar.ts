import { css, html, nothing, render } from 'lit';
import { ChevronsDownUp, ChevronsUpDown, WrapText } from 'lucide';
import { markdownStrings } from '../../i18n/en/markdown.js';
import type { CodeBlock } from '../../markdown/render-context.js';
import { skipLines } from '../../markdown/text.js';
import { icon } from '../../theme/icon.js';
import { syntax } from '../../theme/syntax.styles.js';
import { color, space, token } from '../../theme/tokens.js';
import type { AgentElement } from '../base/agent-element.js';
import { copyButton } from '../base/copy-button.js';

/** A block with more lines than this can be folded. */
const FOLDABLE_LINES = 16;

export const styles = css`
  ${syntax}
  /* Every clip and positioned box near the view adds to each paint, and these need neither. */
  .code-bar .icon,
  .code-bar > .visually-hidden:empty {
    overflow: visible;
    clip-path: none;
  }
  .code-bar > .visually-hidden {
    position: static;
    flex: none;
    margin-inline-end: -1px;
  }
  .code-bar[data-wrap] ~ pre > code {
    inline-size: auto;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  .code-bar[data-folded] ~ pre {
    max-block-size: ${token('markdown-folded-height', '10em')};
    overflow-y: hidden;
    mask-image: linear-gradient(currentColor 60%, transparent);
  }
  /* Paper does not scroll. */
  @media print {
    .code > .code-bar ~ pre > code {
      inline-size: auto;
      white-space: pre-wrap;
    }
  }
  .figure {
    padding: ${space(3)};
    overflow: auto;
    contain: content;
    background: ${color.background};
    outline-offset: -2px;
  }
  .figure > * {
    max-inline-size: 100%;
  }
  .figure:empty,
  .figure:not(:empty) + pre,
  .code-bar:has(+ .figure:not(:empty)) > .view-option {
    display: none;
  }
`;

interface BarState {
  text: string;
  foldable: boolean;
  strings: typeof markdownStrings;
}

const states = new WeakMap<HTMLElement, BarState>();

function renderButtons(host: AgentElement, bar: HTMLElement): void {
  const { foldable, strings } = states.get(bar)!;
  const toggle = (attribute: string) => (): void => {
    bar.toggleAttribute(attribute);
    renderButtons(host, bar);
  };
  const folded = bar.hasAttribute('data-folded');
  const foldLabel = folded ? strings.expandCode : strings.foldCode;
  const foldButton = html`<button
    type="button"
    class="icon-button view-option"
    aria-label=${foldLabel}
    title=${foldLabel}
    aria-expanded=${!folded}
    @click=${toggle('data-folded')}
  >
    ${icon(folded ? ChevronsUpDown : ChevronsDownUp)}
  </button>`;
  render(
    html`${foldable ? foldButton : nothing}<button
        type="button"
        class="icon-button view-option"
        aria-label=${strings.wrapLines}
        title=${strings.wrapLines}
        aria-pressed=${bar.hasAttribute('data-wrap')}
        @click=${toggle('data-wrap')}
      >
        ${icon(WrapText)}</button
      >${copyButton(host, () => states.get(bar)!.text, strings.copyCode)}`,
    bar,
  );
}

/** The buttons of a code block. A new line only changes what Copy will copy. */
export function drawCodeBar(host: AgentElement, bar: HTMLElement, { text }: CodeBlock): void {
  const before = states.get(bar);
  const foldable = skipLines(text, 0, FOLDABLE_LINES) > 0;
  const strings = host.localize(markdownStrings);
  states.set(bar, { text, foldable, strings });
  if (!foldable) bar.removeAttribute('data-folded');
  if (foldable !== before?.foldable || strings !== before.strings) renderButtons(host, bar);
}
