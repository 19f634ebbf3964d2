import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { usageStrings } from '../../i18n/en/usage.js';
import { formatPercent, formatTokens } from '../../i18n/format.js';
import { isActive } from '../../model/records.js';
import { liveMessages } from '../../model/selectors/runs.js';
import { sessionUsage, usageOf } from '../../model/selectors/usage.js';
import { inputTokens, outputTokens, totalTokens, type ContextUsage, type Usage } from '../../model/usage.js';
import { base } from '../../theme/base.styles.js';
import { AgentElement } from '../base/agent-element.js';
import { rolling } from '../base/rolling.js';
import { tooltip } from '../base/tooltip.js';
import { figures } from '../base/lazy-figures.js';
import { styles } from './token-stats.styles.js';

/**
 * What the run under way has used, and how full the context is. Details show on hover and focus.
 * @tag agent-token-stats
 * @csspart summary - The line.
 * @csspart dot - The dot: green to 50%, amber to 80%, red above.
 * @csspart tooltip - The details.
 */
export class AgentTokenStats extends AgentElement {
  static override styles = [base, styles];

  /** What the run has used. Defaults to the session's run. */
  @property({ attribute: false }) usage?: Usage;
  /** All that has been spent. Defaults to `usage` if that is set, else to the session's with its subagents. */
  @property({ attribute: false }) total?: Usage;
  /** The context in use. Defaults to the session's. */
  @property({ attribute: false }) context?: ContextUsage;
  /** Shows the run's counters. Defaults to whether the session has a run. */
  @property({ type: Boolean }) running?: boolean;
  /** Tokens that may be spent: amber above 80%, red at 100%. Defaults to the provider's. */
  @property({ type: Number }) budget?: number;

  #counters(usage: Usage) {
    const [input, output] = [inputTokens(usage), outputTokens(usage)];
    const count = (value?: number, peer?: number) =>
      rolling(value === undefined ? '–' : formatTokens(value, this.locale, peer));
    const calls = usage.calls ? ` · ${this.localize(usageStrings).calls(usage.calls)}` : '';
    return html`<span dir="auto" class="truncate">↑${count(input)} ↓${count(output, input)}${calls}</span>`;
  }

  #gauge(label: string, level: string, value: string) {
    return html`<span dir="auto" class="gauge ${level}"><i part="dot"></i>${label} ${rolling(value)}</span>`;
  }

  override render() {
    const { sessionState: session, locale } = this;
    const strings = this.localize(usageStrings);
    const running = this.running ?? isActive(session?.run.get());
    const usage = running ? (this.usage ?? (session && usageOf(session, liveMessages(session)))) : undefined;
    const total = this.total ?? this.usage ?? (session && sessionUsage(session));
    const context = this.context ?? session?.context.get() ?? {};
    const { used, max, estimated } = context;
    const budget = this.budget ?? this.agent?.state.settings.get().budget;

    const share = used != null && max ? used / max : undefined;
    const level = share === undefined ? 'unknown' : share > 0.8 ? 'high' : share > 0.5 ? 'medium' : 'low';
    const fill =
      (estimated ? '~' : '') +
      (used == null
        ? strings.unknown
        : share === undefined
          ? formatTokens(used, locale)
          : formatPercent(share, locale));
    const spent = budget ? (totalTokens(total) ?? 0) / budget : 0;

    const details = () => figures()?.tokenFigures(this, context, usage, total, budget);
    return html`<button type="button" part="summary" ${tooltip(details)}>
      ${usage ? this.#counters(usage) : nothing} ${this.#gauge(strings.context, level, fill)}
      ${budget ? this.#gauge(strings.budget, spent >= 1 ? 'high' : spent > 0.8 ? 'medium' : 'low', formatPercent(spent, locale)) : nothing}
    </button>`;
  }
}
