import { css, html, nothing } from 'lit';
import { Check, CircleAlert, LoaderCircle } from 'lucide';
import { commonStrings } from '../../i18n/en/common.js';
import { toolStrings } from '../../i18n/en/tool.js';
import { formatDuration, formatPercent, formatTokens } from '../../i18n/format.js';
import type { Json } from '../../model/json.js';
import { isUnderway } from '../../model/parts.js';
import { hasFailed } from '../../model/selectors/runs.js';
import { durationOf } from '../../model/selectors/stats.js';
import { icon } from '../../theme/icon.js';
import { rowStyles } from '../../theme/row.styles.js';
import { color, font, space } from '../../theme/tokens.js';
import { disclosure } from '../base/disclosure.js';
import { View } from '../base/view.js';
import type { AgentSkillCard } from './skill-card.js';

const styles = css`
  pre {
    max-block-size: 150px;
    margin: ${space(1)} ${space(2)};
    overflow: auto;
    background: ${color.surface};
    font: ${font.tiny} ${font.mono};
  }
`;

export default class SkillCardView extends View<AgentSkillCard> {
  static override styles = [rowStyles, styles];

  #section(label: string, value: Json | undefined) {
    if (value === undefined) return nothing;
    return html`${label}
      <pre tabindex="0" .textContent=${typeof value === 'string' ? value : JSON.stringify(value, null, 2)}></pre>`;
  }

  render() {
    const { host } = this;
    const { call, locale } = host;
    host.setState('empty', !call);
    if (!call) return nothing;
    const strings = host.localize(toolStrings);
    const open = host.readerChoice ?? false;
    const duration = durationOf(call);
    const meta = [
      call.percent !== undefined && formatPercent(call.percent / 100, locale),
      call.tokens && host.localize(commonStrings).tokens(formatTokens(call.tokens, locale)),
      duration !== undefined && formatDuration(duration, locale),
    ];
    const header = html`${isUnderway(call.status) ? icon(LoaderCircle, 'spin') : icon(hasFailed(call) ? CircleAlert : Check)}
      <span class="name">${call.label ?? call.name}</span>
      <span class="truncate">${[call.title, call.step, call.detail].filter(Boolean).join(' · ')}</span>
      <span class="meta">${meta.filter(Boolean).join(' · ')}</span>`;
    return html`${disclosure(open, (choice) => (host.readerChoice = choice), header)}
    ${open ? html`<div part="body">${this.#section(strings.toolInput, call.input)}${this.#section(strings.toolOutput, call.error ?? call.output)}</div>` : nothing}`;
  }
}
