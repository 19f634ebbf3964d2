import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MessageSquareText, X } from 'lucide';
import { figureStrings } from '../../i18n/en/figure.js';
import { toolStrings } from '../../i18n/en/tool.js';
import { traceStrings } from '../../i18n/en/trace.js';
import { formatCost, formatExact } from '../../i18n/format.js';
import type { Span } from '../../model/selectors/spans.js';
import { totalTokens } from '../../model/usage.js';
import type { AgentElement } from '../base/agent-element.js';
import { live } from '../base/live.js';
import { iconButton } from '../base/icon-button.js';
import { looks } from '../skill-card/call-state.js';
import '../skill-card/define.js';
import { jumpTo } from './navigation.js';
import type { Row } from './outline.js';
import { spanCall } from './span-content.js';
import { spanDuration, spanLabel, spanState } from './span-row.js';

const counts = ['input', 'output', 'reasoning', 'cacheRead', 'cacheWrite'] as const;

function facts(host: AgentElement, span: Span) {
  const { locale } = host;
  const { start, usage } = span;
  const strings = { ...host.localize(traceStrings), ...host.localize(figureStrings) };
  const exact = (count?: number) => count && formatExact(count, locale);
  const fact = (name: string, value: unknown) =>
    value
      ? html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`
      : nothing;
  return [
    fact(strings.traceStatus, host.localize(toolStrings)[looks[spanState(host, span)].label]),
    fact(strings.traceDuration, spanDuration(host, span) ?? strings.traceUnknown),
    fact(strings.traceStarted, start && new Date(start).toLocaleTimeString(locale)),
    fact(strings.traceTokens, exact(totalTokens(usage))),
    counts.map((name) => fact(strings[name], exact(usage?.[name]))),
    fact(strings.cost, usage?.cost && formatCost(usage.cost, locale)),
  ];
}

function showInConversation(host: AgentElement, { kind, session, message, parts }: Span): void {
  // Our own drawer would cover the place.
  if (host.parentElement?.matches('dialog.modal')) (host.parentElement as HTMLDialogElement).close();
  jumpTo(host, session, message, kind === 'model' ? undefined : parts[0]?.id);
}

export function spanDetails(host: AgentElement, row: Row, close: () => void) {
  const { span } = row;
  const strings = host.localize(traceStrings);
  const heading = () => {
    const { name, about } = spanLabel(host, span);
    return html`<span class="name truncate" dir="auto">${name}</span
      ><span class="about truncate" dir="auto">${about}</span>`;
  };
  const card = () =>
    html`<agent-skill-card
      .sessionId=${span.session.id}
      .tool=${spanCall(row)}
      .readerChoice=${true}
    ></agent-skill-card>`;
  return html`<div part="details" role="group" aria-label=${strings.traceDetails}>
    <div class="heading">
      ${live(heading)} ${iconButton(strings.traceShow, MessageSquareText, () => showInConversation(host, span))}
      ${iconButton(strings.traceCloseDetails, X, close)}
    </div>
    ${keyed(
      span.key,
      html`<div class="content" tabindex="0">
        <dl>${live(() => facts(host, span))}</dl>
        ${live(card)}
      </div>`,
    )}
  </div>`;
}
