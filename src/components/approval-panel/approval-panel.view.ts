import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ChevronLeft, ChevronRight } from 'lucide';
import { tickingNow } from '../../controllers/clock.js';
import { approvalStrings } from '../../i18n/en/approval.js';
import { commonStrings } from '../../i18n/en/common.js';
import { formatDuration } from '../../i18n/format.js';
import type { ToolPart } from '../../model/parts.js';
import { isActive } from '../../model/records.js';
import type { Decision } from '../../model/requests.js';
import { askerNames } from '../../model/selectors/subagents.js';
import { controlStyles } from '../../theme/controls.styles.js';
import { seatOf, type ComposerSeat } from '../base/composer-seat.js';
import { ApprovalAnswerEvent, StopEvent } from '../base/events.js';
import { shieldTyping } from '../base/typing.js';
import { View } from '../base/view.js';
import { visibleText, visibleTextStyles } from '../base/visible-text.js';
import { iconButton } from '../base/icon-button.js';
import type { AgentApprovalPanel } from './approval-panel.js';
import { styles } from './approval-panel.styles.js';
import { Arming } from './arming.js';
import { requestDetails, subjectOf } from './request-details.js';

type Entry = AgentApprovalPanel['queue'][number];

const keyOf = ({ request, session }: Entry): string => `${session?.key}/${request.id}`;

function callOf({ request, session }: Entry): ToolPart | undefined {
  const ref = session?.tools.get(request.callId);
  const part = ref?.message.parts.get(ref.partId);
  return part?.type === 'tool' ? part : undefined;
}

/** All that the user decides on. */
const contentOf = (entry: Entry) => [keyOf(entry), entry.request.title, subjectOf(entry.request, callOf(entry))];

export default class ApprovalPanelView extends View<AgentApprovalPanel> {
  static override styles = [controlStyles, visibleTextStyles, styles];

  readonly #arming = new Arming(() => this.host.requestUpdate());
  #shownKey?: string;
  #hadFocus = false;
  #seat?: ComposerSeat;

  constructor(host: AgentApprovalPanel) {
    super(host);
    // Not -1, which takes the buttons inside it out of the tab order.
    host.tabIndex = 0;
    shieldTyping(host.renderRoot);
    // What was being typed when the panel took over must not reach the page's shortcuts either.
    shieldTyping(host, () => !host.shadowRoot?.activeElement);
  }

  #isLatched({ request, answering }: Entry): boolean {
    return !!answering || this.host.answered.has(request.id);
  }

  #decide(event: MouseEvent, entry: Entry, decision: Decision): void {
    const { host } = this;
    const { request, session } = entry;
    if (!this.#arming.accepts(event) || this.#isLatched(entry)) return;
    // The state is ahead of the screen, and may hold another request under this id by now.
    if (!host.queue.some((open) => this.#arming.shows(contentOf(open)))) return;
    const reason = decision === 'deny' ? this.query<HTMLInputElement>('input')?.value.trim() : undefined;
    host.answered.add(request.id);
    host.dispatchEvent(
      new ApprovalAnswerEvent({
        id: request.id,
        decision,
        ...(reason && { reason }),
        ...(session && { sessionId: session.id }),
      }),
    );
    // From here on the controller's latch holds, and a failed reply releases it.
    if (session) queueMicrotask(() => host.unlock());
    host.requestUpdate();
  }

  #pager(queue: readonly Entry[], index: number) {
    if (queue.length < 2) return nothing;
    const strings = this.host.localize(approvalStrings);
    const button = (name: string, shape: typeof ChevronLeft, step: number) => {
      const turn = (): void => {
        this.#shownKey = keyOf(queue.at((index + step) % queue.length)!);
        this.host.requestUpdate();
      };
      return iconButton(name, shape, turn);
    };
    return html`<span class="pager">
      ${button(strings.previousRequest, ChevronLeft, -1)}${strings.queuePosition(index + 1, queue.length)}${button(strings.nextRequest, ChevronRight, 1)}
    </span>`;
  }

  #actions(entry: Entry) {
    const { agent, sessionState } = this.host;
    const strings = this.host.localize(approvalStrings);
    const { acceptsReason, always } = entry.request;
    const locked = !this.#arming.armed || this.#isLatched(entry);
    const button = (decision: Decision, name: string) =>
      html`<button
        type="button"
        class="button ${decision === 'allow' ? 'primary' : ''}"
        aria-disabled=${locked}
        @pointerdown=${this.#arming.press}
        @click=${(event: MouseEvent) => this.#decide(event, entry, decision)}
      >
        ${name}
      </button>`;
    const answerable = !entry.session || agent?.can('answerApproval');
    const stoppable = entry.session && agent?.can('stop') && isActive(sessionState?.run.get());
    return html`<div part="actions">
      ${acceptsReason ? keyed(keyOf(entry), html`<input class="field" aria-label=${strings.denyReason} placeholder=${strings.denyReason} />`) : nothing}
      <span class="buttons">
        ${answerable ? [button('deny', strings.deny), always ? button('always', strings.allowAlways) : nothing, button('allow', strings.allow)] : nothing}
      </span>
      ${stoppable ? html`<button type="button" class="icon-button stop" @click=${() => this.host.dispatchEvent(new StopEvent())}>${this.host.localize(commonStrings).stop}</button>` : nothing}
    </div>`;
  }

  render() {
    const { host } = this;
    const queue = host.queue.filter(({ request }) => !request.expiresAt || request.expiresAt > tickingNow());
    const index = Math.max(0, queue.map(keyOf).indexOf(this.#shownKey ?? ''));
    const entry = queue[index];
    this.#shownKey = entry && keyOf(entry);
    this.#hadFocus = host.matches(':focus-within');
    const changed = this.#arming.show(entry && contentOf(entry));
    // Off the buttons, so that a held key cannot answer the next request.
    if (changed && entry && this.#hadFocus) host.focus({ preventScroll: true });
    for (const id of host.answered) if (!queue.some(({ request }) => request.id === id)) host.answered.delete(id);
    host.setState('empty', !entry);
    if (!entry) return nothing;

    const strings = host.localize(approvalStrings);
    const { request, session } = entry;
    const call = callOf(entry);
    const tool = request.tool ?? call?.name;
    const asker = session && askerNames(session, host.sessionState);
    const expiry =
      request.expiresAt &&
      host.localize(commonStrings).expiresIn(formatDuration(request.expiresAt - Date.now(), host.locale, true));
    return html`<section part="box" aria-labelledby="title">
      <div part="header">
        <i></i><b>${strings.approvalNeeded}</b>
        <span class="truncate"
          >${[request.title && tool, asker && strings.askedBy(asker), expiry].filter(Boolean).join(' · ')}</span
        >
        ${this.#pager(queue, index)}
      </div>
      ${keyed(
        this.#shownKey,
        html`<div part="body" tabindex="0" role="group" aria-label=${strings.requestDetails}>
          <p id="title" dir="auto">${visibleText(request.title || strings.approvalTitle(tool))}</p>
          ${requestDetails(host, request, call)}
        </div>`,
      )}
      ${this.#actions(entry)}
    </section>`;
  }

  override updated(): void {
    const seat = this.#shownKey && !this.host.approvals && this.host.isConnected ? seatOf(this.host.agent) : undefined;
    if (seat !== this.#seat) this.#seat?.release(this.host, this.#hadFocus);
    (this.#seat = seat)?.take(this.host);
  }

  override disconnected(): void {
    this.updated();
  }
}
