import { html, nothing } from 'lit';
import { ChartGantt, Files, ListChecks, MessageSquare } from 'lucide';
import { chatStrings } from '../../i18n/en/chat.js';
import { consoleStrings } from '../../i18n/en/console.js';
import { formatExact } from '../../i18n/format.js';
import { requestsOf } from '../../model/reducers/requests.js';
import { artifactCount } from '../../model/selectors/artifacts.js';
import { runningTaskCount } from '../../model/selectors/tasks.js';
import { icon } from '../../theme/icon.js';
import { live } from '../base/live.js';
import type { AgentConsole } from './console.js';
import { TABS, type Layout, type Tab } from './layout.js';

export const TAB_ICONS = { conversation: MessageSquare, trace: ChartGantt, files: Files, tasks: ListChecks };

const isWaiting = ({ agent: { state } }: AgentConsole): boolean => requestsOf(state, state.current.get()).length > 0;

function badge(host: AgentConsole, tab: Tab) {
  const session = host.agent.state.current.get();
  if (tab === 'conversation' && isWaiting(host)) {
    const label = host.localize(consoleStrings).consoleNeedsYou;
    return html`<i class="dot waits" role="img" aria-label=${label} title=${label}></i>`;
  }
  const count = tab === 'files' ? artifactCount(session) : tab === 'tasks' ? runningTaskCount(session) : 0;
  return count ? html`<span class="count ${tab}">${formatExact(count, host.locale)}</span>` : nothing;
}

export function tabList(host: AgentConsole, layout: Layout) {
  const strings = host.localize(consoleStrings);
  const onKeyDown = (event: KeyboardEvent): void => {
    const index = TABS.indexOf(layout.tab);
    const step = getComputedStyle(host).direction === 'ltr' ? 1 : -1;
    const next = { ArrowRight: index + step, ArrowLeft: index - step, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    layout.tab = TABS.at(next % TABS.length)!;
    host.shadowRoot!.getElementById(`tab-${layout.tab}`)!.focus();
  };
  const tab = (name: Tab) =>
    html`<button
      type="button"
      role="tab"
      id="tab-${name}"
      aria-controls=${name === 'conversation' ? 'conversation' : name === layout.tab ? 'pane' : nothing}
      aria-selected=${name === layout.tab}
      tabindex=${name === layout.tab ? 0 : -1}
      @click=${() => (layout.tab = name)}
      @keydown=${onKeyDown}
    >
      ${icon(TAB_ICONS[name])}<span>${strings[`${name}Tab`]}</span>${live(() => badge(host, name))}
    </button>`;
  return html`<div part="tabs" role="tablist" aria-label=${strings.consoleViews}>${TABS.map(tab)}</div>`;
}

/** Says on the other tabs that the agent cannot go on without an answer. */
export function waitingBar(host: AgentConsole, layout: Layout, review: () => void) {
  const bar = () =>
    layout.tab !== 'conversation' && isWaiting(host)
      ? html`<div class="waiting">
          <i class="dot waits"></i><span>${host.localize(chatStrings).announceRequest}</span>
          <button type="button" class="button" @click=${review}>${host.localize(consoleStrings).reviewRequest}</button>
        </div>`
      : nothing;
  return html`${live(bar)}`;
}

/** The panel of any tab but the conversation. */
export function pane(tab: Exclude<Tab, 'conversation'>) {
  if (tab === 'trace') return html`<agent-trace></agent-trace>`;
  if (tab === 'tasks') return html`<agent-task-panel></agent-task-panel>`;
  return html`<div class="split"><agent-files></agent-files><agent-changes></agent-changes></div>`;
}
