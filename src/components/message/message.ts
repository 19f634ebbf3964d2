import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { onDemand } from '../../controllers/on-demand.js';
import { chatStrings } from '../../i18n/en/chat.js';
import type { Part } from '../../model/parts.js';
import { untracked } from '../../model/reactive.js';
import { endsRun, runMessages } from '../../model/selectors/runs.js';
import { drawnParts } from '../../model/selectors/structure.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { base } from '../../theme/base.styles.js';
import { AgentElement } from '../base/agent-element.js';
import { live } from '../base/live.js';
import { plainText } from '../base/plain-text.js';
import { editKey } from './edit-key.js';
import type { Extras } from './extras.js';
import { styles } from './message.styles.js';

const cardsModule = onDemand(() => import('./cards.js'));
const extrasModule = onDemand(() => import('./extras.js'));
const longPromptModule = onDemand(() => import('./long-prompt.js'));

const LONG_PROMPT = 4000;

function drawText(host: AgentElement, message: MessageState, partId: string): unknown {
  const part = message.parts.get(partId);
  if (part?.type !== 'text') return nothing;
  const { text, streaming } = part;
  if (message.info.get().role !== 'user')
    return html`<agent-markdown .streaming=${!!streaming} .text=${text}></agent-markdown>`;
  const long = text.length < LONG_PROMPT ? null : longPromptModule();
  return long === null
    ? html`<div part="prompt" class="plain" dir="auto" .textContent=${text}></div>`
    : long?.drawLongPrompt(host, text);
}

/**
 * One message of the session, with its parts in the order in which they happened.
 * @tag agent-message
 * @fires {EditEvent} agent-edit - The user has changed a prompt. Unless prevented, it is undone and the new text is sent.
 * @fires {RegenerateEvent} agent-regenerate - The user wants another answer.
 * @fires {RateEvent} agent-rate - The user rates an answer `good` or `bad`, or takes that back with `none`.
 * @fires {SendEvent} agent-send - The user picked a follow-up question.
 * @csspart avatar - The avatar.
 * @csspart prompt - The bubble around what the user wrote.
 * @csspart footer - The receipt and actions under the last message of a run.
 * @csspart actions - The line under a prompt.
 * @csspart time - When the message was written.
 * @csspart queued - The mark on a prompt that waits.
 * @csspart copy - The button that copies the message.
 * @csspart edit - The button that edits a prompt.
 * @csspart editor - The box in which a prompt is edited.
 * @csspart regenerate - The button that asks for another answer.
 * @csspart rate - A feedback button.
 * @csspart host-footer - What `renderFooter` gave.
 * @csspart chip - A follow-up question.
 * @cssprop --agent-prompt-background - The background of the user's bubble.
 * @cssprop --agent-prompt-tint - How much of the accent that background has by default, from `0%` to `100%`.
 * @cssprop --agent-prompt-color - The text in the user's bubble.
 * @cssprop --agent-prompt-radius - The corners of the user's bubble.
 * @cssprop --agent-answer-background - The background of the agent's text.
 * @cssprop --agent-answer-border - A border around the agent's text, such as `1px solid silver`.
 * @cssprop --agent-answer-padding - The space inside that border.
 * @cssprop --agent-answer-radius - Its corners.
 * @cssprop --agent-avatar-size - The size of the avatars. Setting it turns them on.
 * @cssprop --agent-avatar-radius - Their corners.
 * @cssprop --agent-avatar-agent - The agent's picture, as a CSS image.
 * @cssprop --agent-avatar-user - The user's picture, as a CSS image.
 * @cssstate queued - The prompt waits for the agent.
 * @cssstate editing - The prompt is being edited.
 * @cssstate user - The user wrote it.
 * @cssstate avatars - It stands outside a list, and the `avatars` setting is on.
 */
export class AgentMessage extends AgentElement {
  static override styles = [base, styles];

  /** The message to show. Defaults to the session's last. */
  @property({ attribute: 'message-id' }) messageId?: string;
  /** @internal Saves the list a look-up, and survives a change of id. */
  @property({ attribute: false }) message?: MessageState;
  /** @internal The reader has come near, so it draws its actions. */
  @property({ attribute: false }) awake = false;
  /** @internal The styles leave room for an avatar. */
  @property({ attribute: false }) hasGutter = false;

  /** A slot for every part, drawn or not, so that each keeps its element when others come into view. */
  #slots(session: SessionState, message: MessageState, parts: readonly Part[]) {
    const module = parts.some(({ type }) => type !== 'text') ? cardsModule() : undefined;
    const contents = module?.drawCards(this, session, message, parts) ?? new Map<string, unknown>();
    for (const part of parts) {
      if (part.type === 'text')
        contents.set(
          part.id,
          live(() => drawText(this, message, part.id)),
        );
      else if (part.type === 'reasoning' && this.agent!.state.preferences.get('showThinking') === false)
        contents.delete(part.id);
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
    const slots = [undefined, ...ids.map((id) => contents.get(id))].map((content, index) => [
      content,
      index === todosAfter ? todos : nothing,
    ]);
    return module?.inBlocks(slots) ?? slots;
  }

  /** Most rows have only their parts, and so need neither the code nor the time for the rest. */
  #extras(session: SessionState, message: MessageState, ends: boolean) {
    const agent = this.agent!;
    const { queued, rating, suggestions } = message.info.get();
    const isNewest = ends && untracked(() => session.messages.last) === message;
    const wanted =
      this.awake ||
      this.hasGutter ||
      !this.message ||
      queued ||
      untracked(() => session.memory.get(editKey(message))) ||
      (ends &&
        (rating ||
          suggestions ||
          agent.state.settings.get().renderFooter ||
          (isNewest && (agent.can('rate') || agent.can('regenerate')))));
    return wanted || isNewest ? extrasModule(!wanted)?.drawExtras({ host: this, agent, session, message }) : undefined;
  }

  #footer(session: SessionState, message: MessageState, extras?: Extras) {
    const mayHaveFiles =
      session.artifacts.ids.length ||
      runMessages(session, message).some(({ parts }) => parts.values().some(({ type }) => type === 'tool'));
    return html`${mayHaveFiles ? html`<agent-files inline .sessionId=${this.sessionId} .message=${message}></agent-files>` : nothing}
      <div part="footer">
        <agent-run-status .sessionId=${this.sessionId} .message=${message}></agent-run-status>
        ${extras?.answerActions}
      </div>
      ${extras?.below()}`;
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
    const ends = !isUndone && endsRun(session, message);
    const extras = this.#extras(session, message, ends);
    return [
      extras?.avatar,
      isPrompt ? html`<span class="visually-hidden">${this.localize(chatStrings).you}</span>` : nothing,
      this.#slots(session, message, parts),
      isPrompt ? html`<div part="actions">${extras?.promptActions}</div>` : nothing,
      isPrompt && this.agent?.state.settings.get().graph
        ? html`<agent-execution-graph .sessionId=${this.sessionId} .message=${message}></agent-execution-graph>`
        : nothing,
      info.error && !isUndone ? html`<agent-marker .problem=${info.error}></agent-marker>` : nothing,
      ends ? this.#footer(session, message, extras) : nothing,
    ];
  }
}
