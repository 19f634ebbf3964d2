import { html, nothing } from 'lit';
import { LoaderCircle, type IconNode } from 'lucide';
import { fileStrings } from '../../i18n/en/file.js';
import { icon } from '../../theme/icon.js';
import type { AgentElement } from '../base/agent-element.js';

/** What stands in place of a pane's content. */
export const placeholder = (shape: IconNode, text: string, title?: string, action: unknown = nothing) =>
  html`<div part="empty">
    ${icon(shape, shape === LoaderCircle ? 'busy' : '')}${title ? html`<b>${title}</b>` : nothing}<span role="status"
      >${text}</span
    >${action}
  </div>`;

export const loading = (text: string) => placeholder(LoaderCircle, text);

/** A button that goes once it has done its work, and so first hands focus to the pane around it. */
export function passingButton(text: string, act: () => unknown, className = '') {
  const onClick = ({ currentTarget }: Event): void => {
    const root = (currentTarget as Element).getRootNode() as ShadowRoot;
    root.querySelector<HTMLElement>('[data-keeps-focus]')?.focus({ preventScroll: true });
    act();
  };
  return html`<button type="button" class="button ${className}" @click=${onClick}>${text}</button>`;
}

/** Files are read from the messages at hand, so a pane offers to load the rest. */
export function olderButton(host: AgentElement) {
  const { agent, sessionState } = host;
  if (sessionState?.cursor.get() === undefined || !agent?.can('loadOlder')) return nothing;
  return passingButton(host.localize(fileStrings).filesOlder, () => agent.loadOlder(host.sessionId), 'more');
}
