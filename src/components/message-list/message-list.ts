import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { onDemand } from '../../controllers/on-demand.js';
import { chatStrings } from '../../i18n/en/chat.js';
import { untracked } from '../../model/reactive.js';
import { isActive } from '../../model/records.js';
import { requestsOf } from '../../model/reducers/requests.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { base } from '../../theme/base.styles.js';
import { AgentElement } from '../base/agent-element.js';
import { live } from '../base/live.js';
import { PaneLink, type Place } from '../base/pane-link.js';
import { isTroubled } from '../base/news.js';
import { styles } from './message-list.styles.js';
import { WHOLE_UP_TO } from './row-window.js';
import type { ConversationSearch } from './search.js';
import { Viewport } from './viewport.js';

const controlsModule = onDemand(() => import('./controls.js'));
const chipsModule = onDemand(() => import('../message/chips.js'));

/**
 * The conversation, with its open questions and notices. It follows the stream while the reader is at the end. Past
 * 200 messages it mounts only the rows in view, and has its own search. Give it a height, or it takes 480 px.
 * @tag agent-message-list
 * @slot empty - Replaces the welcome of an empty conversation.
 * @slot welcome - Goes under the welcome's heading and quick prompts.
 * @slot avatar-agent - An image or other element, of which each of the agent's avatars shows a copy.
 * @slot avatar-user - The same for the user.
 * @fires {SendEvent} agent-send - The user picked a quick prompt.
 * @csspart chip - A quick prompt.
 * @csspart scroller - The scrolling area.
 * @csspart content - The column of messages.
 * @csspart jump - The "jump to latest" button.
 * @cssstate avatars - Avatars are on show.
 * @cssprop --agent-content-width - The width of the column.
 */
export class AgentMessageList extends AgentElement {
  static override styles = [base, styles];

  /** @internal Shows a subagent's transcript, whose requests and notices the outer list shows. */
  @property({ type: Boolean, reflect: true }) nested = false;

  @state() private search?: ConversationSearch;

  #viewport?: Viewport;
  /** The newest message when the reader last was at the end. */
  #lastSeen?: MessageState;
  /** The page that scrolling last asked for. One that failed is tried again only by the button. */
  #askedCursor?: string;

  constructor() {
    super();
    new PaneLink(this, (place) => {
      const shows = !this.nested && (place.kind === 'message' || place.kind === 'tool');
      if (shows) void this.#reveal(place);
      return shows;
    });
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
  revealTool(callId: string): Promise<void> {
    return this.#reveal({ kind: 'tool', id: callId });
  }

  async #reveal(place: Place): Promise<void> {
    const { revealPlace } = await import('./reveal.js');
    if (this.#viewport) await revealPlace(this, this.#viewport, place);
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

  /** The pointer wakes its row and the last. The keyboard wakes all, since it may come from either side. */
  #wake(event: Event): void {
    const { type, target } = event;
    const byKey = type === 'focusin' && (event.composedPath()[0] as Element).matches(':focus-visible');
    for (const row of this.#viewport!.window.rows.values()) row.awake ||= byKey || row === target || !row.nextSibling;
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
      return controlsModule()?.olderButton(this, loading, () => this.#loadOlder(true));
    }
    if (session?.messages.ids.length || isActive(session?.run.get())) return nothing;
    if (loading) return html`<div class="empty muted">${strings.loading}</div>`;
    const prompts = this.agent?.state.settings.get().prompts;
    return html`<div class="empty">
      <slot name="empty"
        ><h2>${strings.welcome}</h2>
        ${prompts?.length ? chipsModule()?.drawChips(this, 'quickPrompts', prompts) : nothing}<slot
          name="welcome"
        ></slot
      ></slot>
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

  #notices(session: SessionState | undefined) {
    if (this.nested || !session || !this.agent) return nothing;
    return isTroubled(this.agent.state, session) ? html`<agent-notices></agent-notices>` : nothing;
  }

  override render() {
    const session = this.sessionState;
    const strings = this.localize(chatStrings);
    this.setState('avatars', !!this.agent?.state.settings.get().avatars);
    // The rows are drawn by hand, so only this template's reading of the ids ties an update to them.
    void session?.messages.ids;
    return html`<div class="frame" @keydown=${this.#onKeyDown}>
        ${this.search?.isOpen ? this.search.render() : this.#windowed ? controlsModule()?.searchButton(this, () => this.#openSearch()) : nothing}
        <div
          part="scroller"
          role="log"
          aria-live="off"
          aria-label=${strings.conversation}
          tabindex="0"
          @pointerover=${this.#wake}
          @focusin=${this.#wake}
        >
          <div part="content">
            ${live(() => this.#head(session))}
            <div class="rows"></div>
            ${live(() => this.#tail(session))}
          </div>
          <div class="floor"></div>
        </div>
        ${this.#viewport?.scroll.following === false ? controlsModule()?.jumpButton(this, this.#lastSeen) : nothing}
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
    const viewport = this.#viewport!;
    const { window, scroll } = viewport;
    const session = this.sessionState;
    const last = session?.messages.last;
    const switched = viewport.switchTo(session);
    const justSent = last && last !== window.messages.at(-1) && session.unechoed.has(last);
    if (switched) this.#askedCursor = undefined;
    if (justSent && !switched) scroll.follow();
    if (scroll.following || switched) this.#lastSeen = last;
    untracked(() => {
      const fadeIn = !switched && isActive(session?.run.get());
      window.setMessages(session, this.sessionId, scroll.following, fadeIn, viewport.place?.[0]);
    });
  }
}
