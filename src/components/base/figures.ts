import { html, nothing, type TemplateResult } from 'lit';
import { figureStrings } from '../../i18n/en/figure.js';
import { usageStrings } from '../../i18n/en/usage.js';
import { formatCost, formatExact, formatTokens } from '../../i18n/format.js';
import { statsDetails } from '../../model/selectors/stats-details.js';
import { totalTokens, type ContextUsage, type Usage } from '../../model/usage.js';
import type { AgentStatsLine } from '../stats-line/stats-line.js';
import type { AgentElement } from './agent-element.js';

// What the tooltips about usage hold. Loaded when the first of them opens.

const counts = ['input', 'output', 'reasoning', 'cacheRead', 'cacheWrite'] as const;

const figure = (label: string, value: string, heading = false): TemplateResult =>
  html`<div class="figure ${heading ? 'heading' : ''}"><span>${label}</span> <span>${value}</span></div>`;

/** A total under a heading, then what it is made of. */
function breakdown(host: AgentElement, heading: 'thisRun' | 'totalSpent', usage: Usage | undefined): unknown[] {
  const strings = host.localize(figureStrings);
  const total = totalTokens(usage);
  return [
    figure(
      strings[heading],
      total === undefined ? host.localize(usageStrings).unknown : formatExact(total, host.locale),
      true,
    ),
    counts.map((name) => (usage?.[name] ? figure(strings[name], formatExact(usage[name], host.locale)) : nothing)),
    usage?.cost ? figure(strings.cost, formatCost(usage.cost, host.locale)) : nothing,
  ];
}

export function tokenFigures(
  host: AgentElement,
  { used, max, estimated }: ContextUsage,
  run?: Usage,
  total?: Usage,
  budget?: number,
): unknown[] {
  const strings = { ...host.localize(usageStrings), ...host.localize(figureStrings) };
  const tokens = (count?: number) => (count == null ? strings.unknown : formatTokens(count, host.locale));
  return [
    figure(
      strings.contextInUse + (estimated ? ` (${strings.estimated})` : ''),
      tokens(used) + (max ? ` / ${tokens(max)}` : ''),
      true,
    ),
    run && run !== total ? breakdown(host, 'thisRun', run) : nothing,
    breakdown(host, 'totalSpent', total),
    budget ? figure(strings.budget, `${tokens(totalTokens(total))} / ${tokens(budget)}`, true) : nothing,
  ];
}

export const receiptFigures = (
  host: AgentElement,
  line: string,
  usage: Usage | undefined,
  steps: readonly string[],
): unknown[] => [
  html`<div>${line}</div>`,
  breakdown(host, 'thisRun', usage),
  steps.length > 1 ? steps.map((step, index) => figure(host.localize(figureStrings).step(index + 1), step)) : nothing,
];

export function statsFigures(host: AgentStatsLine, groups: readonly string[]): unknown[] {
  const { model, compactions = 0, errors = 0 } = host.stats ?? statsDetails(host.sessionState!);
  const strings = host.localize(figureStrings);
  return [
    groups.map((group) => html`<div>${group}</div>`),
    model ? figure(strings.model, model, true) : nothing,
    figure(strings.compactions, formatExact(compactions, host.locale)),
    figure(strings.errors, formatExact(errors, host.locale)),
  ];
}
