import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { chatStrings } from '../../i18n/en/chat.js';
import { endsRun, runMessages } from '../../model/selectors/runs.js';
import { messageText } from '../../model/selectors/transcript.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { base } from '../../theme/base.styles.js';
import { AgentElement } from '../base/agent-element.js';
import { copyButton } from '../base/copy-button.js';
import { messageBlocks } from './blocks.js';
import { styles } from './message.styles.js';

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

  #footer(session: SessionState, message: MessageState) {
    const answers = runMessages(session, message).filter(({ info }) => info.get().role === 'assistant');
    const answer = (): string => answers.map(messageText).filter(Boolean).join('\n\n');
    return html`<div part="footer">
      <agent-run-status .sessionId=${this.sessionId} .message=${message}></agent-run-status>
      ${answer() ? copyButton(this, answer, this.localize(chatStrings).copyAnswer) : nothing}
    </div>`;
  }

  override render() {
    const session = this.sessionState;
    const message = this.message ?? (this.messageId ? session?.messages.get(this.messageId) : session?.messages.last);
    if (!session || !message) return nothing;
    const { role, error } = message.info.get();
    const blocks = messageBlocks(this, session, message);
    const ends = endsRun(session, message);
    this.setState('user', role === 'user' && blocks.length > 0);
    return html`${role === 'user' && blocks.length ? html`<span class="visually-hidden">${this.localize(chatStrings).you}</span>` : nothing}
    ${repeat(
      blocks,
      ([key]) => key,
      ([, content]) => content,
    )}
    ${error ? html`<agent-marker .problem=${error}></agent-marker>` : nothing}
    ${ends ? this.#footer(session, message) : nothing}`;
  }
}
