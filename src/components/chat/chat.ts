import { html, nothing } from 'lit';
import { requestsOf } from '../../model/reducers/requests.js';
import { base } from '../../theme/base.styles.js';
import { ConnectedElement } from '../base/connected-element.js';
import { styles } from './chat.styles.js';

const LIST_SLOTS = ['empty', 'welcome', 'avatar-agent', 'avatar-user'];

/**
 * A whole chat: the conversation, approvals and the composer. Give it a height, or it takes 640 px.
 * @tag agent-chat
 * @slot empty - Replaces the welcome of an empty conversation.
 * @slot welcome - Goes under the welcome's heading and quick prompts.
 * @slot avatar-agent - The agent's avatar.
 * @slot avatar-user - The user's avatar.
 * @slot toolbar - Controls at the start of the composer's toolbar.
 * @slot toolbar-end - Controls before the token stats.
 * @csspart list - The message list.
 * @csspart dock - The area under the list.
 * @csspart composer - The composer.
 * @cssprop --agent-content-width - The width of the conversation's column.
 */
export class AgentChat extends ConnectedElement {
  static override styles = [base, styles];

  /** Once an approval has been asked for, the panel stays, so that it can hand focus back. */
  #asked = false;

  /** Puts the caret in the composer. */
  override focus(options?: FocusOptions): void {
    this.renderRoot.querySelector('agent-composer')?.focus(options);
  }

  override render() {
    const { state } = this.agent;
    this.#asked ||= requestsOf(state, state.current.get()).some(({ kind }) => kind === 'approval');
    // An empty slot would hide the list's default, so it goes nowhere until it is filled.
    const slots = LIST_SLOTS.map(
      (name) => html`<slot name=${name} slot=${this.querySelector(`:scope > [slot=${name}]`) ? name : 'none'}></slot>`,
    );
    return html`
      <agent-message-list part="list" @slotchange=${() => this.requestUpdate()}>${slots}</agent-message-list>
      <div part="dock">
        ${this.#asked ? html`<agent-approval-panel></agent-approval-panel>` : nothing}
        <agent-composer part="composer">
          <slot name="toolbar" slot="start"></slot><slot name="toolbar-end" slot="end"></slot
          ><agent-token-stats slot="end"></agent-token-stats>
        </agent-composer>
        <agent-stats-line></agent-stats-line>
      </div>
    `;
  }
}
