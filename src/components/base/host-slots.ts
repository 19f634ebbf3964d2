import { html, type LitElement, type ReactiveController } from 'lit';

const CHAT_SLOTS = ['empty', 'welcome', 'avatar-agent', 'avatar-user', 'toolbar', 'toolbar-end'];

/** Knows which slots the page has filled, also when it fills them later. */
export class HostSlots implements ReactiveController {
  readonly #observer = new MutationObserver(() => this.host.requestUpdate());

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.host, { childList: true });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  has(name: string): boolean {
    return [...this.host.children].some(({ slot }) => slot === name);
  }

  /** The children for an inner `<agent-chat>`. An unfilled slot is left out, or it would hide the chat's own content. */
  forChat(): unknown {
    return CHAT_SLOTS.filter((name) => this.has(name)).map((name) => html`<slot name=${name} slot=${name}></slot>`);
  }
}
