import { html, nothing } from 'lit';
import { MessagesSquare, Search, SearchX, SquarePen } from 'lucide';
import { keptFiles } from '../../controllers/prompt-extras.js';
import { noticeStrings } from '../../i18n/en/notice.js';
import { sessionStrings } from '../../i18n/en/session.js';
import { AgentState, type SessionState } from '../../model/state.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { icon } from '../../theme/icon.js';
import { FixedRows } from '../base/fixed-rows.js';
import { live } from '../base/live.js';
import { modalStyles } from '../base/modal.js';
import { isEnter, shieldTyping } from '../base/typing.js';
import { View } from '../base/view.js';
import { confirmStyles } from '../pane/confirm.js';
import { loading, placeholder } from '../pane/pane.js';
import { warning } from '../pane/warning.js';
import { paneStyles } from '../pane/pane.styles.js';
import { SessionOpenEvent } from './events.js';
import { ListLoader } from './list-loader.js';
import { SessionEditor } from './session-editor.js';
import { isEntry, SessionIndex, type Row } from './session-index.js';
import type { AgentSessionList } from './session-list.js';
import { styles } from './session-list.styles.js';
import { sessionSummary } from './session-summary.js';

const ROW_HEIGHT = 52;
const PAGE = 10;
const steps: Partial<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: PAGE,
  PageUp: -PAGE,
  End: Infinity,
  Home: -Infinity,
};

const holdsOnlyDraft = (session: SessionState): boolean =>
  session.isNew && !session.messages.last && !!(session.draft.get() || keptFiles(session).length);

export default class SessionListView extends View<AgentSessionList> {
  static override styles = [controlStyles, modalStyles, confirmStyles, paneStyles, styles];

  readonly #index = new SessionIndex(this.host);
  readonly #window = new FixedRows(this.host, '[part=item]', ROW_HEIGHT);
  readonly #loader = new ListLoader(this.host, () => this.#index.refresh());
  readonly #editor = new SessionEditor(this.host);
  #given?: { sessions: AgentSessionList['sessions']; state: AgentState };
  #rows: readonly Row[] = [];
  #query = '';
  /** The connection and the session on show, as last drawn. */
  #seen?: { readonly signal: AbortSignal; readonly session: SessionState };
  /** The row that is the list's tab stop, and where it was last seen. */
  #active?: SessionState;
  #activeAt = 1;
  #hadFocus = false;

  constructor(host: AgentSessionList) {
    super(host);
    shieldTyping(host.renderRoot);
  }

  focus(options?: FocusOptions): void {
    this.query('[type=search]')?.focus(options);
  }

  get #state(): AgentState {
    const { sessions, agent } = this.host;
    if (agent && !sessions) return agent.state;
    if (!this.#given || this.#given.sessions !== sessions) {
      this.#given = { sessions, state: new AgentState() };
      for (const info of sessions ?? []) this.#given.state.session(info.id).info.set(info);
    }
    return this.#given.state;
  }

  #open(id?: string): void {
    const { agent } = this.host;
    if (!this.host.dispatchEvent(new SessionOpenEvent(id)) || !agent) return;
    // A new session is not listed until it is used, so this is the way back to a draft in one.
    void agent.openSession(id ?? agent.state.sessions.values().find(holdsOnlyDraft)?.id);
  }

  #search(query: string): void {
    this.#query = query;
    [this.#active, this.#activeAt] = [undefined, 1];
    this.query('[part=body]')!.scrollTop = 0;
    this.host.requestUpdate();
  }

  /** What one user searched for must not be there for the next. A mere reconnection keeps its sessions. */
  #forgetSearchOnReset(): void {
    const [{ agent }, seen] = [this.host, this.#seen];
    if (!agent) return;
    const { signal, state } = agent;
    if (seen && seen.signal !== signal && state.sessions.get(seen.session.id) !== seen.session) this.#query = '';
    this.#seen = { signal, session: state.current.get() };
  }

  /** Makes the session at `index` the tab stop, or if that is a heading the next one in `direction`. */
  #activate(index: number, direction = 1): void {
    const at = Math.max(1, Math.min(index, this.#rows.length - 1));
    this.#activeAt = isEntry(this.#rows[at]) ? at : at + direction;
    const row = this.#rows[this.#activeAt];
    this.#active = isEntry(row) ? row.session : undefined;
  }

  async #moveTo(index: number, direction?: number): Promise<void> {
    this.#activate(index, direction);
    this.host.requestUpdate();
    await this.#window.reveal(this.#activeAt);
    this.query('.open[tabindex="0"]')?.focus();
  }

  #onListKey(event: KeyboardEvent): void {
    const { key, target } = event;
    const [session, step] = [this.#active, steps[key]];
    if (!session || target instanceof HTMLInputElement || event.altKey || event.ctrlKey || event.metaKey) return;
    if (key === 'ArrowUp' && this.#activeAt === 1) this.focus();
    else if (step) void this.#moveTo(this.#activeAt + step, Math.sign(step));
    else if (key === 'F2') void this.#moveTo(this.#activeAt).then(() => this.#editor.startRename(session));
    else if (key === 'Delete') this.#editor.askToDelete(session);
    else return;
    event.preventDefault();
  }

  #onSearchKey(event: KeyboardEvent): void {
    const first = this.#rows.find(isEntry);
    if (event.isComposing) return;
    if (event.key === 'ArrowDown') void this.#moveTo(1);
    else if (isEnter(event) && first && this.#query) this.#open(first.session.id);
    else if (event.key === 'Escape' && this.#query) this.#search('');
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #row(row: Row, headingsAbove: number) {
    const { host } = this;
    const style = `--headings-above:${headingsAbove}`;
    if (!isEntry(row)) {
      return html`<h3 part="heading" .style=${style}>${host.localize(sessionStrings)[row]}</h3>`;
    }
    const { session } = row;
    const tabIndex = session === this.#active ? 0 : -1;
    const isCurrent = session.id === host.agent?.sessionId;
    const onFocus = (): void => {
      if (session !== this.#active) host.requestUpdate();
      this.#active = session;
    };
    const content =
      session === this.#editor.renaming
        ? this.#editor.field()
        : html`<button
              type="button"
              class="open"
              tabindex=${tabIndex}
              aria-current=${isCurrent}
              @click=${() => this.#open(session.id)}
            >
              ${live(() => sessionSummary(host, row))}
            </button>
            ${this.#editor.actions(session, tabIndex)}`;
    return html`<div part="item" class=${isCurrent ? 'current' : ''} .style=${style} @focusin=${onFocus}>
      ${content}
    </div>`;
  }

  #status() {
    const strings = this.host.localize(sessionStrings);
    const { status } = this.#loader;
    if (this.#rows.length) {
      return this.#query
        ? html`<p class="visually-hidden">${strings.sessionsFound(this.#rows.filter(isEntry).length)}</p>`
        : nothing;
    }
    if (status) return status === 'failed' ? nothing : loading(strings.sessionsLoading);
    return this.#query.trim()
      ? placeholder(SearchX, strings.sessionsNoMatch)
      : placeholder(MessagesSquare, strings.sessionsEmpty);
  }

  #failure() {
    const { host } = this;
    const { tryAgain, dismiss } = host.localize(noticeStrings);
    const didNotLoad = this.#loader.status === 'failed';
    const text = this.#editor.failure ?? (didNotLoad && host.localize(sessionStrings).sessionsLoadFailed);
    if (!text) return nothing;
    const act = (): void => {
      if (this.#editor.failure) this.#editor.failure = undefined;
      else void this.#loader.load();
      this.focus();
      host.requestUpdate();
    };
    const label = this.#editor.failure ? dismiss : tryAgain;
    return html`<div role="alert">
      ${warning(text, html`<button type="button" class="button" @click=${act}>${label}</button>`)}
    </div>`;
  }

  render() {
    const { host } = this;
    const strings = host.localize(sessionStrings);
    if (!host.sessions) this.#loader.follow();
    this.#forgetSearchOnReset();
    const rows = (this.#rows = this.#index.rows(this.#state, this.#query));
    const headings = [...rows.keys()].filter((index) => !isEntry(rows[index]));
    // From outside, Tab leads to the session on show.
    const visited = host.shadowRoot!.activeElement ? this.#active : undefined;
    const wanted = visited ?? (this.#query ? this.#active : this.#state.current.get());
    const at = rows.findIndex((row) => isEntry(row) && row.session === wanted);
    this.#activate(at < 0 ? this.#activeAt : at);
    this.#hadFocus = !!this.query('[part=body]')?.contains(host.shadowRoot!.activeElement);
    return html`<div part="header">
        <label>
          ${icon(Search)}
          <input
            type="search"
            class="field"
            aria-label=${strings.sessionsSearch}
            placeholder=${strings.sessionsSearch}
            .value=${this.#query}
            @input=${(event: Event) => this.#search((event.target as HTMLInputElement).value)}
            @keydown=${this.#onSearchKey}
          />
        </label>
        <button
          type="button"
          class="button"
          aria-label=${strings.sessionsNew}
          title=${strings.sessionsNew}
          @click=${() => this.#open()}
        >
          ${icon(SquarePen)}
        </button>
      </div>
      ${this.#failure()}
      <div role="status">${this.#status()}</div>
      <div
        part="body"
        role="group"
        aria-label=${strings.sessionsLabel}
        ${this.#window.scroller}
        @keydown=${this.#onListKey}
      >
        ${this.#window.draw(
          rows,
          (row) => (isEntry(row) ? row.session : row),
          (row, index) => this.#row(row, headings.filter((at) => at < index).length),
        )}
      </div>
      ${this.#editor.dialog()}`;
  }

  /** A row that had focus may have moved, gone, or scrolled out of the window. The list then holds focus for it. */
  override updated(): void {
    const body = this.query('[part=body]')!;
    const stop = this.query('.rename') ?? this.query('.open[tabindex="0"]');
    const { activeElement } = this.host.shadowRoot!;
    body.tabIndex = stop || !this.#rows.length ? -1 : 0;
    if (!this.#hadFocus || (activeElement && activeElement !== body)) return;
    if (this.#rows.length) (stop ?? body).focus({ preventScroll: true });
    else this.focus();
  }
}
