import { html, nothing, type TemplateResult } from 'lit';
import { usageStrings } from '../../i18n/en/usage.js';
import { formatCost, formatExact } from '../../i18n/format.js';
import { totalTokens, type Usage } from '../../model/usage.js';
import type { AgentElement } from './agent-element.js';

const counts = ['input', 'output', 'reasoning', 'cacheRead', 'cacheWrite'] as const;

/** A labelled figure in a tooltip. */
export const figure = (label: string, value: string, heading = false): TemplateResult =>
  html`<div class="figure ${heading ? 'heading' : ''}"><span>${label}</span> <span>${value}</span></div>`;

/** A total under a heading, then what it is made of. */
export function usageFigures(host: AgentElement, heading: string, usage: Usage | undefined): unknown[] {
  const strings = host.localize(usageStrings);
  const total = totalTokens(usage);
  return [
    figure(heading, total === undefined ? strings.unknown : formatExact(total, host.locale), true),
    counts.map((name) => (usage?.[name] ? figure(strings[name], formatExact(usage[name], host.locale)) : nothing)),
    usage?.cost ? figure(strings.cost, formatCost(usage.cost, host.locale)) : nothing,
  ];
}
