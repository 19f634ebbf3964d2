import { html } from 'lit';
import type { SessionState } from '../../model/state.js';
import type { AgentElement } from './agent-element.js';
import { BubblingEvent } from './events.js';
import { paneLinks, type Place } from './pane-link.js';

export class ShowEvent extends BubblingEvent<Place> {
  constructor(place: Place) {
    super('agent-show', place);
  }
}

/** The id that a pane has selected, which a reload keeps. */
export const selectedIn = (session: SessionState | undefined, kind: Place['kind']): string | undefined =>
  (session?.memory.get(`selected:${kind}`) as string | null | undefined) ?? undefined;

export const select = (session: SessionState | undefined, kind: Place['kind'], id: string | undefined): void =>
  session?.memory.set(`selected:${kind}`, id ?? null);

const standIns = {
  trace: async () => {
    await import('../trace/define.js');
    return html`<agent-trace></agent-trace>`;
  },
  task: async () => {
    await import('../task-panel/define.js');
    return html`<agent-task-panel></agent-task-panel>`;
  },
  artifact: async () => {
    await import('../file-preview/define.js');
    return html`<agent-file-preview></agent-file-preview>`;
  },
};

/** Selects a place and asks the panes to show it. If the page has no pane for it, one opens in a drawer. */
export async function showPlace(from: AgentElement, place: Place): Promise<void> {
  const { kind, id } = place;
  if (!from.dispatchEvent(new ShowEvent(place))) return;
  const isInConversation = kind === 'message' || kind === 'tool';
  if (!isInConversation) select(from.agent?.state.current.get(), kind, id);
  const shown = [...paneLinks].filter(({ host, show }) => host.agent === from.agent && show(place));
  if (shown.length || isInConversation) return;
  const [{ openDrawer }, content] = await Promise.all([import('./drawer.js'), standIns[kind]()]);
  openDrawer(from, kind, content);
}

declare global {
  interface HTMLElementEventMap {
    'agent-show': ShowEvent;
  }
}
