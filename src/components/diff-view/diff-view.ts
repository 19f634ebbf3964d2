import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { toolStrings } from '../../i18n/en/tool.js';
import { formatExact } from '../../i18n/format.js';
import { equal } from '../../model/json.js';
import { base } from '../../theme/base.styles.js';
import { AgentElement } from '../base/agent-element.js';
import { visibleTextStyles } from '../base/visible-text.js';
import { Choices } from '../skill-card/choices.js';
import { compare, type TextChange } from './compare.js';
import { drawRow } from './diff-row.js';
import { styles } from './diff-view.styles.js';
import { parsePatch, type DiffRow, type ParsedPatch } from './parse-patch.js';

const FOLD_FROM = 500;
/** Rows are drawn a block at a time, when the block first scrolls into view. They wrap, so heights are not known before. */
const BLOCK = 40;

/**
 * A unified diff of any length, with line numbers and word marks. Whatever holds it does the scrolling.
 * @internal
 */
export class AgentDiffView extends AgentElement {
  static override styles = [base, visibleTextStyles, styles];

  /** A unified diff, of one file or several. */
  @property({ attribute: false }) patch?: string;
  /** Old and new texts to compare, where there is no patch. */
  @property({ attribute: false, hasChanged: (now, before) => !equal(now, before) }) changes?: readonly TextChange[];
  /** The file's path, if it shows nearby. A patch of one file then goes without its header. */
  @property() path?: string;
  /** Shows every line and character: nothing is folded, cut or left out. */
  @property({ type: Boolean }) exact = false;
  /** Leaves out the counts of lines, for a holder that shows them. */
  @property({ type: Boolean }) uncounted = false;
  /** Where the choice to unfold is kept. */
  @property({ attribute: false }) choices = new Choices();

  @state() private computed?: string;

  #parsed?: ParsedPatch;
  #rows: readonly DiffRow[] = [];
  #comparing = false;
  readonly #drawn = new Set([0]);
  readonly #blocks = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      const block = Number((target as HTMLElement).dataset.block);
      this.#drawn.add(block);
      this.#blocks.unobserve(target);
      this.requestUpdate();
    }
  });

  /** One comparison runs at a time, however fast the texts stream in. */
  async #compare(): Promise<void> {
    if (this.#comparing) return;
    this.#comparing = true;
    for (let done; this.changes && !equal(done, this.changes);) this.computed = await compare((done = this.changes));
    this.#comparing = false;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('changes')) void this.#compare();
    if (!['patch', 'computed', 'path', 'exact'].some((name) => changed.has(name))) return;
    const patch = this.patch ?? this.computed;
    this.#parsed = patch === undefined ? undefined : parsePatch(patch);
    const { rows = [], files = 0 } = this.#parsed ?? {};
    this.#rows = this.path && files < 2 && !this.exact ? rows.filter(({ type }) => type !== 'header') : rows;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#blocks.disconnect();
  }

  protected override updated(): void {
    const diff = this.renderRoot.querySelector<HTMLElement>('.diff');
    const digits = this.#parsed?.lastLine ? String(this.#parsed.lastLine).length + 1 : 0;
    diff?.style.setProperty('--digits', String(digits));
    for (const block of this.renderRoot.querySelectorAll('.undrawn')) this.#blocks.observe(block);
  }

  #block(block: number) {
    const { exact } = this;
    const rows = this.#rows;
    const strings = this.localize(toolStrings);
    const isDrawn = this.#drawn.has(block);
    return guard([rows, isDrawn, strings], () => {
      const own = isDrawn ? rows.slice(block * BLOCK, (block + 1) * BLOCK) : [];
      return html`<div class=${isDrawn ? 'block' : 'undrawn'} data-block=${block}>
        ${own.map((row) => drawRow(row, exact, strings.lineCut))}
      </div>`;
    });
  }

  #unfold(): void {
    this.choices.set('unfolded', true);
    // The button is about to go, so focus moves to what scrolls.
    this.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
  }

  protected override render() {
    const strings = this.localize(toolStrings);
    const { length } = this.#rows;
    if (!this.#parsed || !length)
      return html`<div class="summary">${this.#parsed ? strings.diffSame : strings.diffComparing}</div>`;
    const { added, removed } = this.#parsed;
    const folded = !this.exact && length > FOLD_FROM && !this.choices.get('unfolded');
    // The last block is drawn at once, so that the diff is no taller than its rows and End goes to its end.
    const blocks = Math.ceil(length / BLOCK);
    this.#drawn.add(blocks - 1);
    return html`<div class="summary" ?hidden=${this.uncounted && !folded}>
        <span class="plus">+${formatExact(added, this.locale)}</span>
        <span class="minus">−${formatExact(removed, this.locale)}</span>
        ${folded ? html`<button type="button" @click=${this.#unfold}>${strings.diffShow(length)}</button>` : nothing}
      </div>
      ${folded ? nothing : html`<div class="diff" dir="ltr">${Array.from({ length: blocks }, (_, block) => this.#block(block))}</div>`}`;
  }
}
