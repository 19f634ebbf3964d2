import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { ArrowDown, Search } from 'lucide';
import { chatStrings } from '../../i18n/en/chat.js';
import { untracked } from '../../model/reactive.js';
import { isActive } from '../../model/records.js';
import { requestsOf } from '../../model/reducers/requests.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { base } from '../../theme/base.styles.js';
import { icon } from '../../theme/icon.js';
import { AgentElement } from '../base/agent-element.js';
import { live } from '../base/live.js';
import { Announcer } from './announcer.js';
import { styles } from './message-list.styles.js';
import { WHOLE_UP_TO } from './row-window.js';
import type { ConversationSearch } from './search.js';
import { Viewport } from './viewport.js';

/**
 * The conversation, with its open questions and notices. It follows the stream while the reader is at the end. Past
 * 200 messages it mounts only the rows in view, and has its own search. Give it a height, or it takes 480 px.
 * @tag agent-message-list
 * @slot empty - Replaces the welcome of an empty conversation.
 * @csspart scroller - The scrolling area.
 * @csspart content - The column of messages.
 * @csspart jump - The "jump to latest" button.
 * @cssprop --agent-content-width - The width of the column.
 */
export class AgentMessageList extends AgentElement {
  static override styles = [base, styles];

  /** @internal Shows a subagent's transcript, whose requests and notices the outer list shows. */
  @property({ type: Boolean, reflect: true }) nested = false;

  @state() private search?: ConversationSearch;

  readonly #announcer = new Announcer();
  #viewport?: Viewport;
  #shown?: SessionState;
  /** The newest message when the reader last was at the end. */
  #lastSeen?: MessageState;
  /** The page that scrolling last asked for. One that failed is tried again only by the button. */
  #askedCursor?: string;

  constructor() {
    super();
    this.addEventListener('click', (event) => this.#onClick(event), true);
    this.addEventListener('agent-tool-reveal', (event) => {
      if (this.sessionState?.tools.get(event.detail.callId))
        queueMicrotask(() => event.defaultPrevented || void this.revealTool(event.detail.callId));
    });
  }

  /** Scrolls to the end, and follows the stream again. */
  jumpToLatest(): void {
    this.#viewport?.scroll.follow();
  }

  /** Scrolls to a tool call's card and opens it, even if its row is not mounted. */
  async revealTool(callId: string): Promise<void> {
    const { revealTool } = await import('./reveal.js');
    if (this.#viewport) await revealTool(this, this.#viewport, callId);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#viewport?.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#viewport?.stop();
  }

  get #windowed(): boolean {
    return (this.sessionState?.messages.ids.length ?? 0) > WHOLE_UP_TO;
  }

  async #openSearch(): Promise<void> {
    const { ConversationSearch } = await import('./search.js');
    this.search ??= new ConversationSearch(this, this.#viewport!);
    await this.search.open();
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'f' || !(event.ctrlKey || event.metaKey) || !this.#windowed) return;
    event.preventDefault();
    void this.#openSearch();
  }

  #onClick(event: Event): void {
    const opensCard = event.composedPath().some((node) => (node as Element).ariaExpanded === 'false');
    if (opensCard && this.sessionState?.run.get()?.status !== 'running') this.#viewport?.scroll.pause();
  }

  #onJump(): void {
    this.jumpToLatest();
    this.renderRoot.querySelector<HTMLElement>('[part=scroller]')?.focus({ preventScroll: true });
  }

  #loadOlder(asked: boolean): void {
    const cursor = this.sessionState?.cursor.get();
    if (cursor === undefined || (!asked && cursor === this.#askedCursor)) return;
    this.#askedCursor = cursor;
    void this.agent?.loadOlder(this.sessionId);
  }

  #head(session: SessionState | undefined) {
    const strings = this.localize(chatStrings);
    const loading = !!session?.loading.get();
    if (session?.cursor.get() !== undefined && this.agent?.can('loadOlder')) {
      return html`<button
        type="button"
        class="pill older"
        aria-disabled=${loading}
        @click=${() => this.#loadOlder(true)}
      >
        ${loading ? strings.loading : strings.loadOlder}
      </button>`;
    }
    if (session?.messages.ids.length || isActive(session?.run.get())) return nothing;
    if (loading) return html`<div class="empty muted">${strings.loading}</div>`;
    return html`<div class="empty">
      <slot name="empty"><p>${strings.welcome}</p></slot>
    </div>`;
  }

  #tail(session: SessionState | undefined) {
    if (!session || !this.agent) return nothing;
    const asks = !this.nested && requestsOf(this.agent.state, session).some(({ kind }) => kind === 'question');
    const home = session.todoPlace.get()?.message;
    const todosHaveNoPlace = session.todos.get().length && (!home || session.messages.get(home.info.get().id) !== home);
    return html`${todosHaveNoPlace ? html`<agent-todo-card .sessionId=${this.sessionId}></agent-todo-card>` : nothing}
    ${asks ? html`<agent-question-form></agent-question-form>` : nothing}
    ${isActive(session.run.get()) ? html`<agent-run-status .sessionId=${this.sessionId}></agent-run-status>` : nothing}`;
  }

  #jump(session: SessionState | undefined) {
    if (this.#viewport?.scroll.following !== false) return nothing;
    const strings = this.localize(chatStrings);
    const ids = session?.messages.ids ?? [];
    const seen = ids.lastIndexOf(this.#lastSeen?.info.get().id ?? '');
    const count = seen < 0 ? 0 : ids.length - 1 - seen;
    return html`<button type="button" class="pill" part="jump" @click=${this.#onJump}>
      ${icon(ArrowDown)}${strings.jumpToLatest} ${count ? html`<b>${strings.newMessages(count)}</b>` : nothing}
    </button>`;
  }

  #notices(session: SessionState | undefined) {
    if (this.nested || !session || !this.agent) return nothing;
    const { state } = this.agent;
    const troubled = session.notices.ids.length || !['online', 'connecting'].includes(state.connection.get().status);
    const announcement = this.#announcer.text(this.localize(chatStrings), session, requestsOf(state, session).length);
    return html`${troubled ? html`<agent-notices></agent-notices>` : nothing}
      <div class="visually-hidden" role="status">${announcement}</div>`;
  }

  override render() {
    const session = this.sessionState;
    const strings = this.localize(chatStrings);
    const searchButton = html`<button
      type="button"
      class="icon-button pill find"
      aria-label=${strings.searchConversation}
      title=${strings.searchConversation}
      @click=${this.#openSearch}
    >
      ${icon(Search)}
    </button>`;
    // The rows are drawn by hand, so only this template's reading of the ids ties an update to them.
    void session?.messages.ids;
    return html`<div class="frame" @keydown=${this.#onKeyDown}>
        ${this.search?.isOpen ? this.search.render() : this.#windowed ? searchButton : nothing}
        <div part="scroller" role="log" aria-live="off" aria-label=${strings.conversation} tabindex="0">
          <div part="content">
            ${live(() => this.#head(session))}
            <div class="rows"></div>
            ${live(() => this.#tail(session))}
          </div>
          <div class="floor"></div>
        </div>
        ${this.#jump(session)}
      </div>
      ${live(() => this.#notices(session))}`;
  }

  protected override firstUpdated(): void {
    this.#viewport = new Viewport(
      this.renderRoot,
      () => this.requestUpdate(),
      () => this.#loadOlder(false),
    );
    if (this.isConnected) this.#viewport.start();
  }

  protected override updated(): void {
    const { window, scroll } = this.#viewport!;
    const session = this.sessionState;
    const last = session?.messages.last;
    const justSent = last && last !== window.messages.at(-1) && session.unechoed.has(last);
    const switched = session !== this.#shown;
    this.#shown = this.#viewport!.session = session;
    if (switched || justSent) scroll.follow();
    if (scroll.following) this.#lastSeen = last;
    untracked(() =>
      window.setMessages(session, this.sessionId, scroll.following, !switched && isActive(session?.run.get())),
    );
  }
}
