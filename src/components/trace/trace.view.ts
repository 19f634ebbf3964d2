import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ChartNoAxesGantt } from 'lucide';
import { traceStrings } from '../../i18n/en/trace.js';
import { formatDuration } from '../../i18n/format.js';
import { runsOf, turnSpans } from '../../model/selectors/spans.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { rowStyles } from '../../theme/row.styles.js';
import { Derived } from '../base/derived.js';
import { FixedRows } from '../base/fixed-rows.js';
import { live } from '../base/live.js';
import { selectedIn } from '../base/show-place.js';
import { View } from '../base/view.js';
import { loading, placeholder } from '../pane/pane.js';
import { paneStyles } from '../pane/pane.styles.js';
import { loadBranch } from './navigation.js';
import { outlineOf, unfolded, type Outline, type Row } from './outline.js';
import { runBar } from './run-bar.js';
import { spanDetails } from './span-details.js';
import { axisOf, spanRow } from './span-row.js';
import type { AgentTrace } from './trace.js';
import { styles } from './trace.styles.js';
import { waterfallStyles } from './waterfall.styles.js';

const SELECTED = 'trace:span';
const FOLDED = 'trace:folded';
const PAGE_ROWS = 10;

export default class TraceView extends View<AgentTrace> {
  static override styles = [rowStyles, controlStyles, paneStyles, styles, waterfallStyles];

  readonly #window = new FixedRows(this.host, '[part=span]', 28);
  readonly #runs = new Derived<MessageState[][]>(this.host);
  readonly #outline = new Derived<Outline>(this.host);
  #rows: readonly Row[] = [];
  /** The span that the keys act on. */
  #activeKey?: string;
  /** The run on show, how many rows it had, and whether the reader could see the last of them. */
  #before?: { readonly run: unknown; readonly length: number; readonly atEnd: boolean };
  #run?: MessageState;

  get #folded(): readonly string[] {
    return (this.host.sessionState?.memory.get(FOLDED) as string[] | undefined) ?? [];
  }

  get #active(): Row | undefined {
    const key = this.#activeKey ?? this.host.sessionState?.memory.get(SELECTED);
    return this.#rows.find(({ span }) => span.key === key) ?? this.#rows[0];
  }

  #fold({ span: { key } }: Row, fold: boolean): void {
    const others = this.#folded.filter((other) => other !== key);
    this.host.sessionState?.memory.set(FOLDED, fold ? [...others, key] : others);
  }

  #select(row: Row | undefined): void {
    if (!row) this.#activeKey = this.#active?.span.key;
    this.host.sessionState?.memory.set(SELECTED, row?.span.key ?? null);
    this.query('[role=tree]')?.focus();
  }

  #moveTo(row: Row | undefined): void {
    if (!row) return;
    this.#activeKey = row.span.key;
    if (this.query('[part=details]')) this.#select(row);
    this.host.requestUpdate();
    void this.#window.reveal(this.#rows.indexOf(row));
  }

  #onClick(event: Event, row: Row): void {
    this.#activeKey = row.span.key;
    const onFold = (event.target as Element).closest('.fold') && row.span.children.length;
    if (onFold) this.#fold(row, !this.#folded.includes(row.span.key));
    else this.#select(row);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const row = this.#active;
    if (!row || event.altKey || event.ctrlKey || event.metaKey) return;
    const rows = this.#rows;
    const move = (by: number) => () =>
      this.#moveTo(rows[Math.max(0, Math.min(rows.length - 1, rows.indexOf(row) + by))]);
    const isOpen = row.span.children.length > 0 && !this.#folded.includes(row.span.key);
    const [inward, outward] = this.host.matches(':dir(rtl)')
      ? ['ArrowLeft', 'ArrowRight']
      : ['ArrowRight', 'ArrowLeft'];
    const actions: Record<string, () => void> = {
      ArrowDown: move(1),
      ArrowUp: move(-1),
      PageDown: move(PAGE_ROWS),
      PageUp: move(-PAGE_ROWS),
      Home: move(-Infinity),
      End: move(Infinity),
      [inward]: isOpen ? move(1) : () => this.#fold(row, false),
      [outward]: () => (isOpen ? this.#fold(row, true) : this.#moveTo(row.parent)),
      Enter: () => this.#select(row),
      ' ': () => this.#select(row),
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]!();
  }

  #onEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented || !this.query('[part=details]')) return;
    event.preventDefault();
    event.stopPropagation();
    this.#select(undefined);
  }

  #columns(outline: Outline) {
    const strings = this.host.localize(traceStrings);
    const axis = axisOf(outline);
    const mark = (ms: number) => html`<span>${formatDuration(ms, this.host.locale)}</span>`;
    const scale =
      axis && [0, 0.5, 1].map((share) => (share ? mark(share * (axis.to - axis.from)) : html`<span>0</span>`));
    return html`<span class="label">${strings.traceSpans}</span>
      <span class="scale">${scale ?? html`<span class="truncate">${strings.traceOrder}</span>`}</span>
      <span class="number">${strings.traceDuration}</span><span class="number tokens">${strings.traceTokens}</span>`;
  }

  #waterfall(session: SessionState, outline: Outline) {
    const { host } = this;
    const folded = this.#folded;
    this.#rows = unfolded(outline.rows, folded);
    const active = this.#active;
    const selectedKey = session.memory.get(SELECTED);
    const selected = outline.rows.find(({ span }) => span.key === selectedKey);
    const draw = (row: Row) => {
      const { key, kind, parts } = row.span;
      if (kind === 'subagent' && parts[0]?.type === 'subagent') loadBranch(host, row.span.session, parts[0]);
      const state = { active: row === active, selected: row === selected, folded: folded.includes(key) };
      return spanRow(host, row, outline, { ...state, onClick: (event) => this.#onClick(event, row) });
    };
    return html`<div class="panes" @keydown=${this.#onEscape}>
      <div class="waterfall">
        <div class="columns">${live(() => this.#columns(outline))}</div>
        <div
          part="body"
          role="tree"
          tabindex="0"
          aria-label=${host.localize(traceStrings).traceSpans}
          ${this.#window.scroller}
          @keydown=${this.#onKeyDown}
        >
          ${this.#window.draw(this.#rows, ({ span }) => span.key, draw)}
        </div>
      </div>
      ${selected ? spanDetails(host, selected, () => this.#select(undefined)) : nothing}
    </div>`;
  }

  #empty(isLoading: boolean | undefined) {
    const { traceLoading, traceEmpty, traceEmptyHint } = this.host.localize(traceStrings);
    return isLoading ? loading(traceLoading) : placeholder(ChartNoAxesGantt, traceEmptyHint, traceEmpty);
  }

  render() {
    const { host } = this;
    const session = host.sessionState;
    const runs = this.#runs.get([session], () => (session ? runsOf(session) : []));
    if (!session || !runs.length) return this.#empty(session?.loading.get());
    const wanted = session.messages.get(selectedIn(session, 'trace'));
    const found = wanted ? runs.findLastIndex((run) => run.includes(wanted)) : -1;
    const chosen = found < 0 ? runs.length - 1 : found;
    const run = runs[chosen]!;
    const outline = this.#outline.get([run], () => outlineOf(turnSpans(session, run)));
    const tree = this.query('[role=tree]');
    const atEnd = !!tree && tree.scrollHeight - tree.scrollTop - tree.clientHeight < 2;
    this.#before = { run: this.#run, length: this.#rows.length, atEnd: atEnd && outline.isLive };
    this.#run = run[0];
    return html`<div part="header" class="toolbar">
        ${guard([runs, chosen, host.locale], () => runBar(host, runs, chosen))}
      </div>
      ${this.#waterfall(session, outline)}`;
  }

  override updated(): void {
    const tree = this.query('[role=tree]');
    if (!tree || !this.#before) return;
    // A row that has scrolled away is not in the page to be pointed at.
    const id = this.query('.active')?.id;
    if (id) tree.setAttribute('aria-activedescendant', id);
    else tree.removeAttribute('aria-activedescendant');
    const { run, length, atEnd } = this.#before;
    const show = (index: number): void => void requestAnimationFrame(() => void this.#window.reveal(index));
    if (run !== this.#run) show(this.#rows.indexOf(this.#active!));
    else if (atEnd && this.#rows.length > length && !this.query('[part=details]')) show(this.#rows.length - 1);
  }
}
