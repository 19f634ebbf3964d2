import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { ArrowDownToLine, ChevronDown, ChevronUp } from 'lucide';
import { toolStrings } from '../../i18n/en/tool.js';
import { formatExact } from '../../i18n/format.js';
import { base } from '../../theme/base.styles.js';
import { terminalColors } from '../../theme/terminal.styles.js';
import { AgentElement } from '../base/agent-element.js';
import { isEnter, shieldTyping } from '../base/typing.js';
import { Choices } from '../skill-card/choices.js';
import { iconButton } from '../base/icon-button.js';
import { LineIndex } from './line-index.js';
import { drawLine, isErrorLine } from './log-line.js';
import { LogSearch } from './log-search.js';
import { LogWindow } from './log-window.js';
import { styles } from './log-view.styles.js';
import { plainLine } from './terminal-text.js';

const SEARCH_FROM_LINES = 20;
/** How far back a colour that is still set is looked for. */
const STYLE_REACH = 4000;
/**
 * The first read of a string that was appended to makes the engine copy all of it. A log takes new text less often
 * the longer it is, so that this stays a small, fixed share of the time.
 */
const CHARACTERS_PER_MS = 60_000;

/**
 * Terminal output of any length. Only the lines in view are in the DOM.
 * @internal
 */
export class AgentLogView extends AgentElement {
  static override styles = [base, terminalColors, styles];

  /** All the output so far. */
  @property({ attribute: false }) text = '';
  /** Starts at the end, and stays there until the reader scrolls up. */
  @property({ type: Boolean }) follow = false;
  /** The name of the file that the text is, if it is no log. */
  @property() file?: string;
  /** Where the search text is kept. */
  @property({ attribute: false }) choices = new Choices();

  /** Which of the matching lines is the current one. */
  @state() private match = 0;

  readonly #index = new LineIndex();
  readonly #window: LogWindow = new LogWindow(this);
  #search?: LogSearch;
  #searchTimer?: ReturnType<typeof setTimeout>;
  #revealMatch = true;
  #takenAt = -Infinity;
  #textTimer?: ReturnType<typeof setTimeout>;

  protected override firstUpdated(): void {
    shieldTyping(this.renderRoot);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#takeText();
    if (changed.has('follow') && this.follow) this.#window.following = true;
    this.#window.count = this.#index.count;
  }

  #takeText(): void {
    const { text } = this;
    if (text === this.#index.text) return;
    const wait = this.#takenAt + text.length / CHARACTERS_PER_MS - performance.now();
    if (wait > 0) {
      clearTimeout(this.#textTimer);
      this.#textTimer = setTimeout(() => this.requestUpdate(), wait);
      return;
    }
    if (!this.#index.update(text)) this.#search = undefined;
    this.#takenAt = performance.now();
  }

  /** Brings the search up to date, and says whether it is. */
  #searchOn(query: string): boolean {
    if (query !== this.#search?.query) this.#search = query ? new LogSearch(this.#index, query) : undefined;
    const done = this.#search?.advance() ?? true;
    clearTimeout(this.#searchTimer);
    if (!done && this.isConnected) this.#searchTimer = setTimeout(() => this.requestUpdate());
    return done;
  }

  #step(by: number): void {
    const count = this.#search?.lines.length;
    if (!count) return;
    this.match = (this.match + by + count) % count;
    this.#revealMatch = true;
    this.requestUpdate();
  }

  #setQuery(query: string): void {
    this.choices.set('search', query);
    this.match = 0;
    this.#revealMatch = true;
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    if (isEnter(event)) this.#step(event.shiftKey ? -1 : 1);
    if (event.key !== 'Escape' || event.isComposing || !this.#search) return;
    event.stopPropagation();
    event.preventDefault();
    this.#setQuery('');
  }

  #toolbar(query: string, done: boolean) {
    const strings = this.localize(toolStrings);
    const search = this.file ? strings.logSearchFile : strings.logSearch;
    const found = this.#search?.lines.length ?? 0;
    const position = `${formatExact(Math.min(this.match + 1, found), this.locale)} / ${formatExact(found, this.locale)}`;
    return html`<div class="tools">
      <input
        aria-label=${search}
        placeholder=${search}
        maxlength="500"
        .value=${query}
        @input=${(event: Event) => this.#setQuery((event.target as HTMLInputElement).value)}
        @keydown=${this.#onKey}
      />
      <span role="status" aria-busy=${!done}>${!query ? '' : found || !done ? position : strings.logNoMatches}</span>
      ${found ? [iconButton(strings.logPrevious, ChevronUp, () => this.#step(-1)), iconButton(strings.logNext, ChevronDown, () => this.#step(1))] : nothing}
      ${iconButton(strings.logEnd, ArrowDownToLine, () => this.#window.toEnd())}
    </div>`;
  }

  #row(number: number, current: number | undefined) {
    const strings = this.localize(toolStrings);
    const line = this.#index.line(number);
    const search = this.#search;
    return guard([line, search, number === current, strings], () => {
      const isError = !this.file && isErrorLine(plainLine(line));
      const content = drawLine(line, this.#index.before(number, STYLE_REACH), search?.pattern, strings.lineCut);
      // prettier-ignore
      return html`<div class="line ${isError ? 'error' : ''} ${number === current ? 'current' : ''}" title=${isError ? strings.logErrorLine : nothing}>${content}</div>`;
    });
  }

  protected override render() {
    const query = this.choices.get<string>('search') ?? '';
    const done = this.#searchOn(query);
    const current = this.#search?.lines[this.match];
    if (this.#revealMatch && current !== undefined) this.#window.reveal(current);
    if (done || current !== undefined) this.#revealMatch = false;
    return html`<div
        class="scroller"
        dir="ltr"
        tabindex="0"
        role="group"
        aria-label=${this.file ?? this.localize(toolStrings).logName}
      >
        <div class="space">
          <div class="lines">${repeat(this.#window.lines(), Number, (number) => this.#row(number, current))}</div>
        </div>
      </div>
      ${query || this.#index.count >= SEARCH_FROM_LINES ? this.#toolbar(query, done) : nothing}`;
  }
}
