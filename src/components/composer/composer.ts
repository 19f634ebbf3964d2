import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { ArrowUp, Square } from 'lucide';
import { onDemand } from '../../controllers/on-demand.js';
import { chatStrings } from '../../i18n/en/chat.js';
import { commonStrings } from '../../i18n/en/common.js';
import { isActive } from '../../model/records.js';
import { isImported } from '../../model/selectors/transcript.js';
import { base } from '../../theme/base.styles.js';
import { icon } from '../../theme/icon.js';
import { AgentElement } from '../base/agent-element.js';
import { seatOf } from '../base/composer-seat.js';
import { SendEvent, StopEvent } from '../base/events.js';
import { isEnter, shieldTyping } from '../base/typing.js';
import type { ComposerTools } from './composer-tools.js';
import { styles } from './composer.styles.js';

/** More than enough text to reach the greatest height. */
const MIRRORED_LENGTH = 5000;

const toolsModule = onDemand(() => import('./composer-tools.js'));

/**
 * Where the user writes. Enter sends and Shift+Enter breaks the line. During a run, Send turns into Stop.
 * Attachments, `@` agents, `/` commands and the pickers appear where the backend offers them.
 * @tag agent-composer
 * @slot start - Controls at the start of the toolbar.
 * @slot end - Controls before the button.
 * @fires {SendEvent} agent-send - The user wants to send `detail.text`, with any `files` and choices.
 * @fires {ChooseEvent} agent-choose - The user picks a `model`, an `agent` or a `thinkingLevel`.
 * @fires {StopEvent} agent-stop - The user wants to stop the run.
 * @csspart box - The frame.
 * @csspart input - The textarea.
 * @csspart attachments - The strip of attachments.
 * @csspart attachment - One thumbnail or file card.
 * @csspart chip - The agent that is addressed.
 * @csspart menu - The list of agents or commands.
 * @csspart option - One agent or command.
 * @csspart attach - The button that picks files.
 * @csspart model-picker - The model picker.
 * @csspart level-selector - The thinking level selector.
 * @csspart thinking-switch - The switch that shows or hides thinking.
 * @csspart actions - The toolbar.
 * @csspart send - The Send or Stop button.
 * @csspart options - The list of commands or mentions.
 * @cssprop --agent-composer-background - The background of the box.
 * @cssprop --agent-composer-radius - Its corners.
 * @cssstate empty - A request has taken its place, so it is hidden.
 */
export class AgentComposer extends AgentElement {
  static override styles = [base, styles];

  /** Replaces the default hint. */
  @property() placeholder?: string;
  /** Shows Stop. Defaults to whether the session has a run that can be stopped. */
  @property({ type: Boolean }) running?: boolean;

  @state() private ownText = '';

  #hadFocus = false;
  #tools?: ComposerTools;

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
    return (this.#tools?.filesReady ?? !!this.value.trim()) && !this.running && (this.agent?.canSend ?? true);
  }

  #send(): void {
    const prompt = { ...this.#tools?.extras, text: this.value };
    if (this.#canSend && this.dispatchEvent(new SendEvent(prompt)) && !this.agent) this.value = '';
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

  #loadTools(): ComposerTools | undefined {
    const { agent } = this;
    const offered =
      agent &&
      (agent.accept ||
        agent.can('followUp') ||
        agent.can('loadCatalog') ||
        Object.keys(agent.state.catalog.get()).length ||
        this.sessionState?.lastReasoning.get());
    const module = offered && toolsModule();
    return module ? new module.ComposerTools(this) : undefined;
  }

  override render() {
    const tools = (this.#tools ??= this.#loadTools());
    const strings = this.localize(chatStrings);
    const seat = seatOf(this.agent);
    if (seat) seat.composer = this;
    this.setState('empty', !!seat?.taker);
    const stop = this.localize(commonStrings).stop;
    const showsStop = this.#showsStop;
    const name = showsStop ? stop : strings.send;
    const alsoStop =
      !showsStop && this.running !== false && isActive(this.sessionState?.run.get()) && this.agent?.can('stop');
    const readOnly = this.sessionState && isImported(this.sessionState);
    this.#hadFocus = !!this.#input?.matches(':focus');
    // A textarea for each session, so that Undo never brings back another session's or another user's words.
    return html`<div part="box">
      ${tools?.renderHeader()}
      <div class="grow" data-text=${this.value.slice(0, MIRRORED_LENGTH)}>
        ${keyed(
          this.sessionState,
          html`<textarea
            part="input"
            rows="1"
            enterkeyhint="send"
            aria-label=${strings.message}
            placeholder=${readOnly ? '' : (this.placeholder ?? tools?.placeholder ?? strings.placeholder)}
            ?readonly=${readOnly}
            @input=${() => (this.value = this.#input!.value)}
            @keydown=${this.#onKeyDown}
          ></textarea>`,
        )}
      </div>
      <div part="actions">
        <slot name="start"></slot>${tools?.renderToolbar()}<span class="gap"></span><slot name="end"></slot>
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
          title=${(!showsStop && tools?.followUpHint) || name}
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
