import { html, render } from 'lit';
import { modalStrings } from '../../i18n/en/modal.js';
import { loadLanguage } from '../../i18n/languages.js';
import { Watcher } from '../../model/reactive.js';
import type { AgentElement } from './agent-element.js';
import { modal, modalStyles } from './modal.js';
import { adoptStyles } from './adopt-styles.js';

/** The outermost of our elements around `from` that shares its controller, since a row may unmount. */
function steadyHost(from: AgentElement): AgentElement {
  const outer = (from.getRootNode() as Partial<ShadowRoot>).host as AgentElement | undefined;
  return outer?.agent && outer.agent === from.agent ? steadyHost(outer) : from;
}

/** Shows a pane in a drawer at the side of the window, until the reader closes it. */
export function openDrawer(from: AgentElement, kind: 'trace' | 'task' | 'artifact', content: unknown): void {
  const host = steadyHost(from);
  const holder = host.renderRoot.appendChild(document.createElement('div'));
  const draw = (): void => {
    void watcher.track(() => loadLanguage(host.locale))?.then(() => holder.isConnected && draw());
    const label = host.localize(modalStrings)[`${kind}Pane`];
    render(html`${modal(host, { label, placement: 'end', onClose }, content)}`, holder);
  };
  const watcher = new Watcher(draw);
  const onClose = (): void => {
    watcher.stop();
    render(null, holder);
    holder.remove();
  };
  adoptStyles(host.renderRoot, [modalStyles]);
  draw();
}
