import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowUp, Square } from 'lucide';
import { chatStrings } from '../../i18n/en/chat.js';
import { commonStrings } from '../../i18n/en/common.js';
import { isActive } from '../../model/records.js';
import { base } from '../../theme/base.styles.js';
import { icon } from '../../theme/icon.js';
import { AgentElement } from '../base/agent-element.js';
import { seatOf } from '../base/composer-seat.js';
import { SendEvent, StopEvent } from '../base/events.js';
import { isEnter, shieldTyping } from '../base/typing.js';
import { styles } from './composer.styles.js';

/** More than enough text to reach the greatest height. */
const MIRRORED_LENGTH = 5000;

/**
 * Where the user writes. Enter sends and Shift+Enter breaks the line. During a run, Send turns into Stop.
 * @tag agent-composer
 * @slot start - Controls at the start of the toolbar.
 * @slot end - Controls before the button.
 * @fires {SendEvent} agent-send - The user wants to send `detail.text`.
 * @fires {StopEvent} agent-stop - The user wants to stop the run.
 * @csspart box - The frame.
 * @csspart input - The textarea.
 * @csspart actions - The toolbar.
 * @csspart send - The Send or Stop button.
 */
export class AgentComposer extends AgentElement {
  static override styles = [base, styles];

  /** Replaces the default hint. */
  @property() placeholder?: string;
  /** Shows Stop. Defaults to whether the session has a run that can be stopped. */
  @property({ type: Boolean }) running?: boolean;

  @state() private ownText = '';

  #hadFocus = false;

  get #input(): HTMLTextAreaElement | null | undefined {
    return this.shadowRoot?.querySelector('textarea');
  }

  /** The draft. Under a provider it belongs to the session. */
  get value(): string {
    return this.sessionState?.draft.get() ?? this.ownText;
  }

  set value(text: string) {
    this.sessionState?.draft.set(text);
    this.ownText = text;
    this.requestUpdate();
  }

  /** Puts the caret at the end of the draft. */
  override focus(options?: FocusOptions): void {
    this.#input?.focus(options);
    this.#input?.setSelectionRange(this.value.length, this.value.length);
  }

  get #canSend(): boolean {
    return !!this.value.trim() && !this.running && (this.agent?.canSend ?? true);
  }

  #send(): void {
    if (this.#canSend && this.dispatchEvent(new SendEvent({ text: this.value })) && !this.agent) this.value = '';
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (!isEnter(event) || event.shiftKey) return;
    event.preventDefault();
    this.#send();
  }

  #onButton(event: MouseEvent): void {
    // The second half of a double click on Send must not land on Stop.
    if (!this.#showsStop) this.#send();
    else if (event.detail < 2) this.dispatchEvent(new StopEvent());
    this.#input?.focus({ preventScroll: true });
  }

  get #showsStop(): boolean {
    const running = this.running ?? (isActive(this.sessionState?.run.get()) && !!this.agent?.can('stop'));
    return running && !this.#canSend;
  }

  override render() {
    const strings = this.localize(chatStrings);
    const seat = seatOf(this.agent);
    if (seat) seat.composer = this;
    this.setState('empty', !!seat?.taker);
    const stop = this.localize(commonStrings).stop;
    const showsStop = this.#showsStop;
    const name = showsStop ? stop : strings.send;
    const alsoStop =
      !showsStop && this.running !== false && isActive(this.sessionState?.run.get()) && this.agent?.can('stop');
    this.#hadFocus = !!this.#input?.matches(':focus');
    // A textarea for each session, so that Undo never brings back another session's or another user's words.
    return html`<div part="box">
      <div class="grow" data-text=${this.value.slice(0, MIRRORED_LENGTH)}>
        ${keyed(
          this.sessionState,
          html`<textarea
            part="input"
            rows="1"
            enterkeyhint="send"
            aria-label=${strings.message}
            placeholder=${this.placeholder ?? strings.placeholder}
            @input=${() => (this.value = this.#input!.value)}
            @keydown=${this.#onKeyDown}
          ></textarea>`,
        )}
      </div>
      <div part="actions">
        <slot name="start"></slot><span class="gap"></span><slot name="end"></slot>
        ${
          alsoStop
            ? html`<button
                type="button"
                class="round stop"
                aria-label=${stop}
                title=${stop}
                @click=${() => this.dispatchEvent(new StopEvent()) && this.focus()}
              >
                ${icon(Square)}
              </button>`
            : nothing
        }
        <button
          type="button"
          part="send"
          class="round ${showsStop ? 'stop' : ''}"
          aria-label=${name}
          title=${name}
          ?disabled=${!showsStop && !this.#canSend}
          @click=${this.#onButton}
        >
          ${icon(showsStop ? Square : ArrowUp)}
        </button>
      </div>
    </div>`;
  }

  protected override firstUpdated(): void {
    shieldTyping(this.renderRoot);
  }

  protected override updated(): void {
    // Writing an equal value would cancel an input method's composition.
    const input = this.#input;
    if (input && input.value !== this.value) input.value = this.value;
    if (this.#hadFocus && !input?.matches(':focus')) this.focus({ preventScroll: true });
  }
}
