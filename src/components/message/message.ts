import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { onDemand } from '../../controllers/on-demand.js';
import { chatStrings } from '../../i18n/en/chat.js';
import type { Part } from '../../model/parts.js';
import { endsRun, runMessages } from '../../model/selectors/runs.js';
import { drawnParts } from '../../model/selectors/structure.js';
import { messageText } from '../../model/selectors/transcript.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { base } from '../../theme/base.styles.js';
import { AgentElement } from '../base/agent-element.js';
import { copyButton } from '../base/copy-button.js';
import { live } from '../base/live.js';
import { plainText } from '../base/plain-text.js';
import { styles } from './message.styles.js';

const cardsModule = onDemand(() => import('./cards.js'));

const LONG_PROMPT = 4000;

/** What the user typed, as typed. A long one scrolls, in pieces that are laid out only when they come into view. */
function drawPrompt(text: string): unknown {
  if (text.length < LONG_PROMPT) return html`<div part="prompt" class="plain" dir="auto" .textContent=${text}></div>`;
  const pieces = text.match(/[^]{1,4000}(?:\n|$)|[^]{1,4000}/gu)!;
  return html`<div part="prompt" class="long" tabindex="0">
    ${pieces.map((piece) => html`<div class="plain" .textContent=${piece}></div>`)}
  </div>`;
}

function drawText(message: MessageState, partId: string): unknown {
  const part = message.parts.get(partId);
  if (part?.type !== 'text') return nothing;
  return message.info.get().role === 'user'
    ? drawPrompt(part.text)
    : html`<agent-markdown .streaming=${!!part.streaming} .text=${part.text}></agent-markdown>`;
}

/**
 * One message of the session, with its parts in the order in which they happened.
 * @tag agent-message
 * @csspart prompt - The bubble around what the user wrote.
 * @csspart footer - The receipt and actions under the last message of a run.
 * @csspart copy - The button that copies the answer.
 * @cssstate user - The user wrote it.
 */
export class AgentMessage extends AgentElement {
  static override styles = [base, styles];

  /** The message to show. Defaults to the session's last. */
  @property({ attribute: 'message-id' }) messageId?: string;
  /** @internal Saves the list a look-up, and survives a change of id. */
  @property({ attribute: false }) message?: MessageState;

  /** A slot for every part, drawn or not, so that each keeps its element when others come into view. */
  #slots(session: SessionState, message: MessageState, parts: readonly Part[]) {
    const module = parts.some(({ type }) => type !== 'text') ? cardsModule() : undefined;
    const contents = module?.drawCards(this, session, message, parts) ?? new Map<string, unknown>();
    for (const part of parts) {
      if (part.type === 'text')
        contents.set(
          part.id,
          live(() => drawText(message, part.id)),
        );
      else if (module === null)
        contents.set(
          part.id,
          html`<div class="plain">${part.type === 'reasoning' && part.redacted ? '' : plainText(part)}</div>`,
        );
    }
    const { ids } = message.parts;
    const place = session.todoPlace.get();
    const todosAfter =
      place?.message !== message
        ? undefined
        : place.partId === undefined
          ? 0
          : ids.indexOf(place.partId) + 1 || ids.length;
    const todos = html`<agent-todo-card .sessionId=${this.sessionId}></agent-todo-card>`;
    return [undefined, ...ids.map((id) => contents.get(id))].map((content, index) => [
      content,
      index === todosAfter ? todos : nothing,
    ]);
  }

  #footer(session: SessionState, message: MessageState) {
    const answers = runMessages(session, message).filter(({ info }) => info.get().role === 'assistant');
    const answer = (): string => answers.map(messageText).filter(Boolean).join('\n\n');
    const mayHaveFiles =
      session.artifacts.ids.length || answers.some(({ parts }) => parts.values().some(({ type }) => type === 'tool'));
    return html`${mayHaveFiles ? html`<agent-files inline .sessionId=${this.sessionId} .message=${message}></agent-files>` : nothing}
      <div part="footer">
        <agent-run-status .sessionId=${this.sessionId} .message=${message}></agent-run-status>
        ${answer() ? copyButton(this, answer, this.localize(chatStrings).copyAnswer) : nothing}
      </div>`;
  }

  override render() {
    const session = this.sessionState;
    const message = this.message ?? (this.messageId ? session?.messages.get(this.messageId) : session?.messages.last);
    const info = message?.info.get();
    if (!session || !message || !info) return nothing;
    const parts = drawnParts(message);
    const isPrompt = info.role === 'user' && parts.length > 0;
    const isUndone = info.hidden && info.role === 'assistant';
    this.setState('user', isPrompt);
    return [
      isPrompt ? html`<span class="visually-hidden">${this.localize(chatStrings).you}</span>` : nothing,
      this.#slots(session, message, parts),
      isPrompt && this.agent?.state.settings.get().graph
        ? html`<agent-execution-graph .sessionId=${this.sessionId} .message=${message}></agent-execution-graph>`
        : nothing,
      info.error && !isUndone ? html`<agent-marker .problem=${info.error}></agent-marker>` : nothing,
      !isUndone && endsRun(session, message) ? this.#footer(session, message) : nothing,
    ];
  }
}
