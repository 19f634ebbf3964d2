import { html, nothing } from 'lit';
import { Bot, ChevronRight } from 'lucide';
import { commonStrings } from '../../i18n/en/common.js';
import { subagentStrings } from '../../i18n/en/subagent.js';
import { formatDuration, formatTokens } from '../../i18n/format.js';
import { isRealName } from '../../model/names.js';
import { isUnderway, type Subagent } from '../../model/parts.js';
import { requestsOf } from '../../model/reducers/requests.js';
import { toSubagentStatus } from '../../model/reducers/subagents.js';
import { durationOf } from '../../model/selectors/stats.js';
import { lastAnswer, shortId, subagentTitle, titleFromPath } from '../../model/selectors/subagents.js';
import { sessionUsage } from '../../model/selectors/usage.js';
import type { SessionState } from '../../model/state.js';
import { totalTokens } from '../../model/usage.js';
import { icon } from '../../theme/icon.js';
import { rowStyles } from '../../theme/row.styles.js';
import { copyButton } from '../base/copy-button.js';
import { tooltip } from '../base/tooltip.js';
import { View } from '../base/view.js';
import { statusBadge } from './status.js';
import type { AgentSubagentCard } from './subagent-card.js';
import { statusStyles, styles } from './subagent-card.styles.js';

type Pane = 'result' | 'transcript' | '';

const plain = (text: string) => html`<div class="plain" dir="auto" .textContent=${text}></div>`;

export default class SubagentCardView extends View<AgentSubagentCard> {
  static override styles = [rowStyles, statusStyles, styles];

  #ownPane: Pane = '';
  #closing?: 'closingSubagent' | 'closeFailed';
  #loaded?: SessionState;

  get #paneKey(): string {
    return `pane:${this.host.child?.id}`;
  }

  get #pane(): Pane {
    const memory = this.host.ref && this.host.sessionState?.memory;
    return memory ? ((memory.get(this.#paneKey) as Pane | undefined) ?? '') : this.#ownPane;
  }

  #toggle(pane: Pane): void {
    this.#ownPane = this.#pane === pane ? '' : pane;
    if (this.host.ref) this.host.sessionState?.memory.set(this.#paneKey, this.#ownPane);
    this.host.requestUpdate();
  }

  async #close(id: string): Promise<void> {
    if (this.#closing === 'closingSubagent') return;
    this.#closing = 'closingSubagent';
    this.host.requestUpdate();
    const closed = await this.host.agent?.closeSubagent(id);
    // The button is about to go.
    if (closed && this.query('.close:focus')) this.query('.thread button')?.focus();
    this.#closing = closed ? undefined : 'closeFailed';
    this.host.requestUpdate();
  }

  #paneButton(pane: 'result' | 'transcript', detail?: string) {
    return html`<button
      type="button"
      class="action"
      aria-expanded=${this.#pane === pane}
      ${detail ? tooltip(() => plain(detail)) : nothing}
      @click=${() => this.#toggle(pane)}
    >
      ${icon(ChevronRight, 'chevron')}${this.host.localize(subagentStrings)[pane]}
    </button>`;
  }

  #transcript(session: SessionState) {
    if (this.#loaded !== session) {
      this.#loaded = session;
      void import('./transcript.js');
      if (!session.messages.ids.length) queueMicrotask(() => void this.host.agent?.loadSession(session.id));
    }
    return html`<agent-message-list part="body" nested .sessionId=${session.id}>
      <span slot="empty" class="muted">${this.host.localize(subagentStrings).noTranscript}</span>
    </agent-message-list>`;
  }

  #actions(child: Subagent, session: SessionState | undefined, result: string | undefined) {
    const { host } = this;
    const strings = host.localize(subagentStrings);
    const tokens = totalTokens((session && sessionUsage(session)) ?? child.usage);
    const duration = isUnderway(child.status) ? undefined : durationOf(child);
    const meta = [
      tokens && host.localize(commonStrings).tokens(formatTokens(tokens, host.locale)),
      duration && formatDuration(duration, host.locale),
    ];
    const closable =
      session && host.agent?.can('closeSubagent') && child.status !== 'closed' && child.status !== 'failed';
    return html`<div part="actions">
      ${result ? this.#paneButton('result', result) : nothing} ${session ? this.#paneButton('transcript') : nothing}
      ${closable ? html`<button type="button" class="action close" aria-live="polite" @click=${() => this.#close(child.id)}>${strings[this.#closing ?? 'closeSubagent']}</button>` : nothing}
      <span class="meta">${meta.filter(Boolean).join(' · ')}</span>
      <span class="thread">${copyButton(host, () => child.id, strings.copyThreadId, shortId(child.id))}</span>
    </div>`;
  }

  render() {
    const { host } = this;
    const { agent } = host;
    const child = host.child && { ...host.child, id: host.child.id ?? '', status: toSubagentStatus(host.child.status) };
    host.setState('empty', !child);
    if (!child) return nothing;
    const found = agent?.state.sessions.get(child.id);
    // A backend that names an ancestor as a child must not make the transcript contain itself.
    const session = found?.parent.get() === host.sessionState ? found : undefined;
    const title = subagentTitle(child);
    const role = child.role ?? (isRealName(child.name, child.id) && child.name !== title ? child.name : undefined);
    const description = child.prompt?.trim() || host.localize(subagentStrings).noPrompt(titleFromPath(child) || title);
    const result = isUnderway(child.status) ? undefined : (child.result ?? lastAnswer(session));
    const waits = agent && session && requestsOf(agent.state, session).length > 0;
    const note = child.status === 'failed' ? child.error : isUnderway(child.status) ? child.activity : undefined;
    const pane = this.#pane;
    return html`<div part="box" role="group" aria-label=${title}>
      <div part="header" class="row">
        ${icon(Bot)}<span class="name truncate" dir="auto" title=${title}>${title}</span>
        <span class="role truncate">${role}</span>${statusBadge(host, waits ? 'needs-you' : child.status)}
      </div>
      <button
        type="button"
        part="description"
        class=${child.prompt ? '' : 'fallback'}
        ${tooltip(() => plain(description))}
      >
        <span dir="auto">${description}</span>
      </button>
      ${note ? html`<div class="note ${child.status === 'failed' ? 'failed' : 'truncate'}">${note}</div>` : nothing}
      ${this.#actions(child, session, result)}
      ${pane === 'result' && result ? html`<div part="body" class="result"><agent-markdown .text=${result}></agent-markdown></div>` : nothing}
      ${pane === 'transcript' && session ? this.#transcript(session) : nothing}
    </div>`;
  }
}
