import { html, nothing } from 'lit';
import { ChevronDown, MessageCircle, X } from 'lucide';
import { onDemand } from '../../controllers/on-demand.js';
import { commonStrings } from '../../i18n/en/common.js';
import { consoleStrings } from '../../i18n/en/console.js';
import { formatExact } from '../../i18n/format.js';
import { requestsOf } from '../../model/reducers/requests.js';
import { icon } from '../../theme/icon.js';
import { seatOf } from '../base/composer-seat.js';
import { BubblingEvent } from '../base/events.js';
import { HostSlots } from '../base/host-slots.js';
import { View } from '../base/view.js';
import { iconButton } from '../base/icon-button.js';
import type { AgentLauncher } from './launcher.js';
import { PHONE, styles } from './launcher.styles.js';
import { PastTraps } from './past-traps.js';
import { recallOpen, rememberOpen } from './remembered.js';
import { markRead, unreadCount } from './unread.js';

export class LauncherToggleEvent extends BubblingEvent<{ readonly open: boolean }> {
  constructor(open: boolean) {
    super('agent-toggle', { open });
  }
}

const MOST_UNREAD = 9;
const chatModule = onDemand(() => import('../chat/define.js'));

export default class LauncherView extends View<AgentLauncher> {
  static override styles = [styles];

  readonly #slots = new HostSlots(this.host);
  readonly #phone = matchMedia(PHONE);
  readonly #redraw = (): void => this.host.requestUpdate();
  #hasOpened = false;
  /** The chat takes focus when it is opened, but not when a page loads with it open. */
  #takesFocus = false;
  #wasOpen: boolean;

  constructor(host: AgentLauncher) {
    super(host);
    const open = recallOpen(host);
    if (open !== undefined) {
      host.awake = true;
      host.open = open;
    }
    this.#wasOpen = host.open;
    host.addController(new PastTraps(host));
    host.addController({
      hostConnected: () => this.#phone.addEventListener('change', this.#redraw),
      hostDisconnected: () => this.#phone.removeEventListener('change', this.#redraw),
    });
  }

  #toggle(open: boolean): void {
    if (this.host.dispatchEvent(new LauncherToggleEvent(open))) this.host.open = open;
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.isComposing || event.defaultPrevented || !this.host.open) return;
    event.preventDefault();
    event.stopPropagation();
    this.#toggle(false);
  }

  /** A phone's back gesture. */
  #onCancel(event: Event): void {
    // A file input's `cancel` bubbles.
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    this.#toggle(false);
  }

  #badge(): { kind: string; text: string; label: string } | undefined {
    const { host } = this;
    const { state } = host.agent;
    const session = state.current.get();
    const strings = host.localize(consoleStrings);
    markRead(session, host.open);
    if (host.open) return undefined;
    if (requestsOf(state, session).length) return { kind: 'waits', text: '!', label: strings.launcherNeedsYou };
    const count = unreadCount(session, MOST_UNREAD + 1);
    const text = formatExact(Math.min(count, MOST_UNREAD), host.locale) + (count > MOST_UNREAD ? '+' : '');
    return count ? { kind: 'unread', text, label: strings.launcherUnread(text) } : undefined;
  }

  #chat() {
    if (!(this.#hasOpened ||= this.host.open)) return nothing;
    const module = chatModule();
    if (module === null) return html`<p role="alert">${this.host.localize(commonStrings).loadFailed}</p>`;
    return module ? html`<agent-chat part="chat">${this.#slots.forChat()}</agent-chat>` : nothing;
  }

  render() {
    const { open } = this.host;
    const strings = this.host.localize(consoleStrings);
    const badge = this.#badge();
    const label = open ? strings.launcherClose : strings.launcherOpen;
    return html`<div class="corner" popover="manual" @keydown=${this.#onKeyDown}>
        <button
          type="button"
          part="button"
          aria-label=${label}
          title=${badge?.label ?? label}
          aria-haspopup="dialog"
          aria-expanded=${open}
          aria-describedby="news"
          @click=${() => this.#toggle(!open)}
        >
          ${open ? icon(ChevronDown) : html`<slot name="icon">${icon(MessageCircle)}</slot>`}
        </button>
        ${badge ? html`<span part="badge" class=${badge.kind} aria-hidden="true">${badge.text}</span>` : nothing}
        <span id="news" class="visually-hidden">${badge?.label}</span>
      </div>
      <dialog
        part="panel"
        popover="manual"
        tabindex="-1"
        aria-labelledby="heading"
        @keydown=${this.#onKeyDown}
        @cancel=${this.#onCancel}
      >
        <div part="header">
          <span id="heading" class="truncate"><slot name="heading">${strings.launcherTitle}</slot></span>
          ${iconButton(strings.launcherClose, X, () => this.#toggle(false))}
        </div>
        ${this.#chat()}
      </dialog>`;
  }

  override updated(): void {
    const { host } = this;
    if (!host.isConnected) return;
    const hadFocus = this.query('dialog')!.matches(':focus-within');
    this.#raise();
    if (host.open !== this.#wasOpen) {
      this.#takesFocus = this.#wasOpen = host.open;
      if (!host.open && hadFocus) this.query('[part=button]')!.focus();
    }
    if (this.#takesFocus) void this.#focusChat();
    if (host.awake) rememberOpen(host);
  }

  /** Puts the button and the open panel in the top layer. On a phone the panel covers the page, so there it is modal. */
  #raise(): void {
    const panel = this.query<HTMLDialogElement>('dialog')!;
    const { open } = this.host;
    const hadFocus = panel.matches(':focus-within');
    const corner = this.query('.corner')!;
    corner.togglePopover(true);
    // A launcher that the page hides must not block it.
    const isModal = open && this.#phone.matches && corner.checkVisibility();
    if (panel.matches(':modal') === isModal && panel.matches(':popover-open') === (open && !isModal)) return;
    panel.close();
    // Or it would take focus as it shows.
    panel.inert = true;
    panel.togglePopover(open && !isModal);
    panel.inert = false;
    if (isModal) panel.showModal();
    this.#takesFocus ||= open && hadFocus;
  }

  async #focusChat(): Promise<void> {
    const chat = this.query<HTMLElementTagNameMap['agent-chat']>('agent-chat');
    this.query('dialog')!.focus();
    if (!chat) return;
    this.#takesFocus = false;
    await chat.updateComplete;
    const seat = seatOf(this.host.agent);
    if (seat?.taker) seat.taker.focus();
    else seat?.focusComposer();
  }
}

declare global {
  interface HTMLElementEventMap {
    'agent-toggle': LauncherToggleEvent;
  }
}
