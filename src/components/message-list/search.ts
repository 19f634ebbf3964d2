import { css, html } from 'lit';
import { ChevronDown, ChevronUp, X } from 'lucide';
import { searchStrings } from '../../i18n/en/search.js';
import { messageText } from '../../model/selectors/transcript.js';
import type { MessageState } from '../../model/state.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { color, font, radius, space, tint } from '../../theme/tokens.js';
import { adoptStyles } from '../base/adopt-styles.js';
import type { AgentElement } from '../base/agent-element.js';
import { deepNodes } from '../base/deep-dom.js';
import { isEnter, shieldTyping } from '../base/typing.js';
import { iconButton } from '../base/icon-button.js';
import { reveal } from './reveal.js';
import type { Viewport } from './viewport.js';

const HIGHLIGHT = 'agent-search';

const styles = css`
  .search {
    display: flex;
    position: absolute;
    z-index: 1;
    inset-block-start: ${space(2)};
    inset-inline-end: ${space(4)};
    align-items: center;
    gap: ${space(1)};
    max-inline-size: calc(100% - ${space(8)});
    padding: ${space(1)};
    border: 1px solid ${color.border};
    border-radius: ${radius.large};
    background: ${color.background};
    box-shadow: 0 2px 8px ${color.shadow};
  }
  .search output {
    padding-inline: ${space(1)};
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
`;

const highlightStyles = css`
  ::highlight(agent-search) {
    background-color: ${tint(color.warningFill, 45)};
  }
`;

function rangesOf(row: Node, pattern: RegExp): Range[] {
  return [...deepNodes(row)].flatMap((node) => {
    if (!(node instanceof Text) || node.parentElement?.closest('button,[role=tooltip],.visually-hidden')) return [];
    return [...node.data.matchAll(pattern)].map(({ index, 0: match }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + match.length);
      return range;
    });
  });
}

/** Finds messages in a windowed conversation, where the browser's find sees only the mounted rows. */
export class ConversationSearch {
  isOpen = false;
  #query = '';
  #pattern = /$^/g;
  #matches: readonly MessageState[] = [];
  #index = 0;

  constructor(
    private readonly host: AgentElement,
    private readonly viewport: Viewport,
  ) {
    adoptStyles(host.renderRoot, [controlStyles, styles]);
    shieldTyping(host.renderRoot);
  }

  async open(): Promise<void> {
    this.isOpen = true;
    await this.#redrawAndFocus('.search input');
  }

  async #close(): Promise<void> {
    this.isOpen = false;
    this.#find('');
    await this.#redrawAndFocus('[part=scroller]');
  }

  async #redrawAndFocus(selector: string): Promise<void> {
    this.host.requestUpdate();
    await this.host.updateComplete;
    this.host.renderRoot.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  #find(query: string): void {
    this.#query = query;
    this.#pattern = new RegExp(query.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'giu');
    this.#matches = query.trim()
      ? this.viewport.window.messages.filter((message) => messageText(message).search(this.#pattern) >= 0)
      : [];
    // The newest match is the nearest.
    this.#go(-1);
  }

  #go(index: number): void {
    const { length } = this.#matches;
    const message = this.#matches[(this.#index = (index + length) % length)];
    this.host.requestUpdate();
    CSS.highlights?.delete(HIGHLIGHT);
    if (!message) return;
    void reveal(this.viewport, message, (row) => {
      const ranges = rangesOf(row, this.#pattern);
      for (const range of ranges) adoptStyles(range.startContainer.getRootNode(), [highlightStyles]);
      CSS.highlights?.set(HIGHLIGHT, new Highlight(...ranges));
      return ranges[0] ?? row;
    });
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (isEnter(event) && event.target instanceof HTMLInputElement) this.#go(this.#index + (event.shiftKey ? 1 : -1));
    if (event.key !== 'Escape' || event.isComposing) return;
    event.stopPropagation();
    void this.#close();
  }

  render() {
    const strings = this.host.localize(searchStrings);
    const { length } = this.#matches;
    return html`<div class="search" role="search" @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}>
      <input
        class="field"
        aria-label=${strings.searchLabel}
        placeholder=${strings.searchLabel}
        @input=${({ target }: Event) => this.#find((target as HTMLInputElement).value)}
      />
      <output
        >${length ? strings.searchPosition(this.#index + 1, length) : this.#query.trim() && strings.noMatches}</output
      >
      ${iconButton(strings.previousMatch, ChevronUp, () => this.#go(this.#index - 1))}
      ${iconButton(strings.nextMatch, ChevronDown, () => this.#go(this.#index + 1))}
      ${iconButton(strings.closeSearch, X, () => this.#close())}
    </div>`;
  }
}
