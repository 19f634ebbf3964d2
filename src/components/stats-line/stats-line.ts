import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { runStrings } from '../../i18n/en/run.js';
import { formatDuration, formatTokens } from '../../i18n/format.js';
import { sessionStats, type SessionStats } from '../../model/selectors/stats.js';
import { sessionUsage } from '../../model/selectors/usage.js';
import { inputTokens, outputTokens } from '../../model/usage.js';
import { base } from '../../theme/base.styles.js';
import { color, font, space } from '../../theme/tokens.js';
import { AgentElement } from '../base/agent-element.js';
import { tooltip } from '../base/tooltip.js';
import { figures } from '../base/lazy-figures.js';

const LONG_CONVERSATION = 500;

const styles = css`
  :host {
    flex: none;
    block-size: ${space(6.5)};
  }
  [part='line'] {
    display: block;
    max-inline-size: 100%;
    block-size: 100%;
    margin-inline: auto;
    padding-inline: ${space(2)};
    color: ${color.muted};
    font-size: ${font.tiny};
    font-variant-numeric: tabular-nums;
    cursor: default;
  }
`;

/**
 * The session in one line: turns and steps, times, speed and tokens. What is unknown is left out.
 * @tag agent-stats-line
 * @csspart line - The line.
 * @csspart tooltip - The whole line, with the model and the counts of compactions and errors.
 */
export class AgentStatsLine extends AgentElement {
  static override styles = [base, styles];

  /** The figures. Defaults to the session's. */
  @property({ attribute: false }) stats?: SessionStats;

  protected override prepare(): Promise<unknown> | undefined {
    // Summing a long conversation waits until what changed has been painted.
    const isLong = (this.sessionState?.messages.ids.length ?? 0) > LONG_CONVERSATION;
    return isLong ? new Promise((resolve) => setTimeout(resolve, 100)).then(() => super.prepare()) : super.prepare();
  }

  override render() {
    const { sessionState: session, locale } = this;
    const stats = this.stats ?? (session && { ...sessionStats(session), usage: sessionUsage(session) });
    if (!stats?.steps) return nothing;
    const strings = this.localize(runStrings);
    const { turns, steps, modelMs, toolMs, firstTokenMs, tokensPerSecond, usage } = stats;
    const [input, output] = [inputTokens(usage), outputTokens(usage)];
    const groups = [
      [turns && strings.turns(turns), strings.steps(steps)],
      [
        modelMs && strings.modelTime(formatDuration(modelMs, locale)),
        toolMs && strings.toolTime(formatDuration(toolMs, locale)),
      ],
      [
        firstTokenMs && strings.firstToken(formatDuration(firstTokenMs, locale)),
        tokensPerSecond && strings.tokenRate(formatTokens(tokensPerSecond, locale)),
      ],
      [
        input && strings.tokensIn(formatTokens(input, locale)),
        output && strings.tokensOut(formatTokens(output, locale)),
      ],
    ]
      .map((group) => group.filter(Boolean).join(' · '))
      .filter(Boolean);
    const details = () => figures()?.statsFigures(this, groups);
    return html`<button type="button" part="line" dir="auto" class="truncate" ${tooltip(details)}>
      ${groups.join('\u2002|\u2002')}
    </button>`;
  }
}
