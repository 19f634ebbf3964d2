import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { Check, CircleAlert, CircleSlash } from 'lucide';
import { tickingNow } from '../../controllers/clock.js';
import { commonStrings } from '../../i18n/en/common.js';
import { runStrings } from '../../i18n/en/run.js';
import { formatCost, formatDuration, formatTokens } from '../../i18n/format.js';
import { runMessages, runPhase, summarizeRun, type RunPhase, type RunSummary } from '../../model/selectors/runs.js';
import type { MessageState } from '../../model/state.js';
import { totalTokens, type Usage } from '../../model/usage.js';
import { base } from '../../theme/base.styles.js';
import { icon } from '../../theme/icon.js';
import { AgentElement } from '../base/agent-element.js';
import { live } from '../base/live.js';
import { tooltip } from '../base/tooltip.js';
import { figures } from '../base/lazy-figures.js';
import { styles } from './run-status.styles.js';

const phaseLabels = {
  waiting: 'runWaiting',
  running: 'runRunning',
  processing: 'runProcessing',
  'needs-you': 'runNeedsYou',
  stopping: 'runStopping',
} as const;

const outcomes = {
  completed: ['runCompleted', Check],
  failed: ['runFailed', CircleAlert],
  cancelled: ['runCancelled', CircleSlash],
} as const;

/**
 * One light line about a run: what it is doing, and once it has ended, its receipt. A click opens the run's trace.
 * @tag agent-run-status
 * @fires {ShowEvent} agent-show - The reader asked for the trace. Cancel it to show your own.
 * @csspart line - The line.
 * @csspart tooltip - Usage in detail, step by step.
 */
export class AgentRunStatus extends AgentElement {
  static override styles = [base, styles];

  /** What the run is doing. Defaults to the session's. */
  @property() phase?: RunPhase;
  /** The receipt of a run that has ended. Defaults to that of the session's last. */
  @property({ attribute: false }) summary?: RunSummary;
  /** @internal The last message of the run. */
  @property({ attribute: false }) message?: MessageState;

  #onUse(event: Event): void {
    void import('./trace-link.js').then((module) => module.onUse(this, event));
  }

  #activity(phase: RunPhase) {
    const label = this.localize(runStrings)[phaseLabels[phase]];
    const startedAt = this.phase ? undefined : this.sessionState?.run.get()?.startedAt;
    const content =
      phase === 'waiting'
        ? html`<span class="dots" role="img" aria-label=${label}><i></i><i></i><i></i></span>`
        : html`<i></i
            ><span dir="auto" class="truncate">${label}</span>
            ${startedAt ? live(() => formatDuration(tickingNow() - startedAt, this.locale, true)) : nothing}`;
    // Without a session there is no trace to open.
    if (!this.sessionState) return html`<div part="line" class=${phase}>${content}</div>`;
    return html`<button type="button" part="line" @click=${this.#onUse} @focus=${this.#onUse} class=${phase}>
      ${content}
    </button>`;
  }

  #amount(usage: Usage | undefined): string {
    const tokens = totalTokens(usage);
    const parts = [
      tokens && this.localize(commonStrings).tokens(formatTokens(tokens, this.locale)),
      usage?.cost && formatCost(usage.cost, this.locale),
    ];
    return parts.filter(Boolean).join(' · ');
  }

  #receipt(
    { outcome, turns, steps, tools, failures, usage, durationMs }: RunSummary,
    messages: readonly MessageState[],
  ) {
    if (!outcome && !usage && !tools && durationMs === undefined) return nothing;
    const strings = this.localize(runStrings);
    const [label, shape] = outcomes[outcome === 'failed' || outcome === 'cancelled' ? outcome : 'completed'];
    const text = [
      strings[label],
      turns && strings.turns(turns),
      steps && strings.steps(steps),
      tools && strings.tools(tools),
      failures && strings.failures(failures),
      this.#amount(usage),
      durationMs && formatDuration(durationMs, this.locale),
    ]
      .filter(Boolean)
      .join(' · ');
    const amounts = () => messages.flatMap(({ info }) => info.get().usage ?? []).map((step) => this.#amount(step));
    const details = () => figures()?.receiptFigures(this, text, usage, amounts());
    return html`<button type="button" part="line" @click=${this.#onUse} class=${outcome ?? ''} ${tooltip(details)}>
      ${icon(shape)}<span dir="auto" class="truncate">${text}</span>
    </button>`;
  }

  override render() {
    if (this.summary) return this.#receipt(this.summary, []);
    const { agent, sessionState: session } = this;
    const phase = this.phase ?? (agent && session && !this.message ? runPhase(agent.state, session) : undefined);
    if (phase) return this.#activity(phase);
    if (!session) return nothing;
    const messages = runMessages(session, this.message ?? session.messages.last);
    return this.#receipt(summarizeRun(session, messages), messages);
  }
}
