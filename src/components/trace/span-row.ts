import { html, nothing } from 'lit';
import { Bot, ChevronRight, MessageSquare, Sparkle, Wrench } from 'lucide';
import { tickingNow } from '../../controllers/clock.js';
import { commonStrings } from '../../i18n/en/common.js';
import { toolStrings } from '../../i18n/en/tool.js';
import { traceStrings } from '../../i18n/en/trace.js';
import { formatDuration, formatExact, formatTokens } from '../../i18n/format.js';
import { isUnderway } from '../../model/parts.js';
import type { Span } from '../../model/selectors/spans.js';
import { isPrompt } from '../../model/selectors/steps.js';
import { totalTokens } from '../../model/usage.js';
import { icon } from '../../theme/icon.js';
import type { AgentElement } from '../base/agent-element.js';
import { live } from '../base/live.js';
import { looks, stateOf, type CallState } from '../skill-card/call-state.js';
import { promptExcerpt, stepLabel, type Label } from './labels.js';
import type { Outline, Row } from './outline.js';

const shapes = { turn: MessageSquare, model: Sparkle, tool: Wrench, subagent: Bot };

export function spanLabel(host: AgentElement, { kind, message, parts, number = 0 }: Span): Label {
  const strings = host.localize(traceStrings);
  if (kind === 'model') return { name: strings.traceModelCall, about: message.info.get().model };
  if (kind !== 'turn') return stepLabel(host, { message, partId: parts[0]!.id });
  return {
    name: strings.traceTurn(formatExact(number, host.locale)),
    about: isPrompt(message) ? promptExcerpt(message) : '',
  };
}

/** What the call's own card would say, which takes in open requests and denials. */
export function spanState({ agent }: AgentElement, { kind, session, status, parts: [part] }: Span): CallState {
  if (kind !== 'tool' || part?.type !== 'tool') return Object.hasOwn(looks, status) ? status : 'pending';
  return stateOf({ agent, sessionState: session }, part, part.id).state;
}

export function spanDuration({ locale }: AgentElement, { status, start, durationMs }: Span): string | undefined {
  if (status === 'running' && start !== undefined) return formatDuration(tickingNow() - start, locale, true);
  return durationMs === undefined ? undefined : formatDuration(durationMs, locale);
}

/** The axis, which grows with the clock while a span is running. */
export const axisOf = ({ range, isLive }: Outline): Outline['range'] =>
  range && isLive ? { from: range.from, to: Math.max(range.to, tickingNow(), range.from + 1) } : range;

function bar({ span: { start, end, status }, order }: Row, outline: Outline) {
  const axis = axisOf(outline);
  const draw = (offset: number, length?: number) =>
    html`<i
      part="bar"
      class=${length === undefined ? 'point' : ''}
      .style=${`--offset:${offset};--length:${length ?? 0}`}
    ></i>`;
  if (!axis) return draw(order / Math.max(1, outline.rows.length - 1));
  if (start === undefined || start < axis.from) return nothing;
  const until = status === 'running' ? axis.to : end;
  const whole = axis.to - axis.from;
  return draw((start - axis.from) / whole, until === undefined ? undefined : (until - start) / whole);
}

function cells(host: AgentElement, row: Row, outline: Outline) {
  const { span } = row;
  const { name, about } = spanLabel(host, span);
  const state = spanState(host, span);
  const { label, shape, tone } = looks[state];
  const tokens = totalTokens(span.usage);
  const count = tokens ? formatTokens(tokens, host.locale) : '';
  const unknown = host.localize(traceStrings).traceDurationUnknown;
  const noTime = isUnderway(span.status)
    ? nothing
    : html`<span aria-hidden="true" title=${unknown}>–</span><span class="visually-hidden">${unknown}</span>`;
  return html`<span class="label ${tone}" .style=${`--depth:${row.depth}`}>
      <span class="fold">${span.children.length ? icon(ChevronRight, 'chevron') : nothing}</span>
      ${state === 'completed' ? icon(shapes[span.kind]) : icon(shape, state === 'running' ? 'spin' : 'sign')}
      <span class="name truncate" dir="auto">${name}</span>
      <span class="truncate" dir="auto" title=${about || nothing}>${about}</span>
      <span class=${tone === 'quiet' || tone === 'running' ? 'visually-hidden' : 'state'}
        >${host.localize(toolStrings)[label]}</span
      >
    </span>
    <span class="track ${span.kind} ${tone}">${bar(row, outline)}</span>
    <span class="number">${spanDuration(host, span) ?? noTime}</span>
    <span class="number tokens" aria-hidden="true">${count}</span>
    ${count ? html`<span class="visually-hidden">${host.localize(commonStrings).tokens(count)}</span>` : nothing}`;
}

export interface RowState {
  readonly active: boolean;
  readonly selected: boolean;
  readonly folded: boolean;
  readonly onClick: (event: Event) => void;
}

export const spanRow = (host: AgentElement, row: Row, outline: Outline, state: RowState) =>
  // The tree around it handles the keys.
  // eslint-disable-next-line lit-a11y/click-events-have-key-events
  html`<div
    part="span"
    role="treeitem"
    id="span-${row.order}"
    class=${state.active ? 'active' : ''}
    aria-level=${row.depth + 1}
    aria-posinset=${row.position + 1}
    aria-setsize=${row.siblings.length}
    aria-selected=${state.selected}
    aria-expanded=${row.span.children.length ? !state.folded : nothing}
    @click=${state.onClick}
  >
    ${live(() => cells(host, row, outline))}
  </div>`;
