import { html, nothing } from 'lit';
import { PanelLeft, PanelRight, Search } from 'lucide';
import { consoleStrings } from '../../i18n/en/console.js';
import { formatCost } from '../../i18n/format.js';
import { requestsOf } from '../../model/reducers/requests.js';
import { sessionTitle } from '../../model/selectors/sessions.js';
import { sessionUsage } from '../../model/selectors/usage.js';
import type { SessionState } from '../../model/state.js';
import { icon } from '../../theme/icon.js';
import { live } from '../base/live.js';
import type { AgentConsole } from './console.js';
import type { Column, Layout } from './layout.js';

const isApple = (): boolean => /Mac|iPhone|iPad/.test(navigator.userAgent);

export const titleOf = (host: AgentConsole, session: SessionState = host.agent.state.current.get()): string =>
  sessionTitle(session) || host.localize(consoleStrings).consoleUntitled;

function title(host: AgentConsole) {
  const text = titleOf(host);
  return html`<h2 title=${text}><span class="truncate" dir="auto">${text}</span></h2>`;
}

function connection(host: AgentConsole) {
  const { status, problem } = host.agent.state.connection.get();
  const text = host.localize(consoleStrings)[`${status}Link`];
  return html`<span class="link ${status}" title=${problem?.message ?? text}>
    <i class="dot"></i><span class="truncate">${text}</span>
  </span>`;
}

function cost(host: AgentConsole) {
  const dollars = sessionUsage(host.agent.state.current.get())?.cost;
  const label = host.localize(consoleStrings).consoleCost;
  if (!dollars) return nothing;
  return html`<span class="cost" title=${label}>
    <span class="visually-hidden">${label}</span> ${formatCost(dollars, host.locale)}
  </span>`;
}

function columnToggle(host: AgentConsole, layout: Layout, column: Column) {
  const { state } = host.agent;
  const strings = host.localize(consoleStrings);
  const open = layout.isOpen(column);
  const waits =
    column === 'sidebar' && !open && state.requests.ids.length > requestsOf(state, state.current.get()).length;
  const label = column === 'sidebar' ? strings.consoleSessions : strings.consoleDetails;
  return html`<button
    type="button"
    class="icon-button toggle"
    aria-label=${label}
    aria-description=${waits ? strings.otherSessionWaits : nothing}
    title=${waits ? strings.otherSessionWaits : label}
    aria-expanded=${open}
    @click=${() => layout.setOpen(column, !open)}
  >
    ${icon(column === 'sidebar' ? PanelLeft : PanelRight)}${waits ? html`<i class="dot waits"></i>` : nothing}
  </button>`;
}

/** Each piece follows its own state, so that a change of cost draws nothing else. */
export function header(host: AgentConsole, layout: Layout, hasDetail: boolean, openPalette: () => void) {
  const { paletteTitle } = host.localize(consoleStrings);
  return html`<div part="header" class="bar">
    ${live(() => columnToggle(host, layout, 'sidebar'))}
    <slot name="header-start"></slot>
    ${live(() => title(host))} ${live(() => cost(host))} ${live(() => connection(host))}
    <slot name="header-end"></slot>
    <button
      type="button"
      class="icon-button commands"
      aria-label=${paletteTitle}
      title=${paletteTitle}
      aria-haspopup="dialog"
      aria-keyshortcuts="Control+K Meta+K"
      @click=${openPalette}
    >
      ${icon(Search)}<span>${paletteTitle}</span><kbd data-keys=${isApple() ? '⌘K' : 'Ctrl K'}></kbd>
    </button>
    ${hasDetail ? live(() => columnToggle(host, layout, 'detail')) : nothing}
  </div>`;
}
