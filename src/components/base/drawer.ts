import { html, render } from 'lit';
import { modalStrings } from '../../i18n/en/modal.js';
import type { AgentElement } from './agent-element.js';
import { live } from './live.js';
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
  const draw = () => {
    const label = host.localize(modalStrings)[`${kind}Pane`];
    return modal(host, { label, placement: 'end', onClose }, content);
  };
  const onClose = (): void => {
    render(null, holder);
    holder.remove();
  };
  adoptStyles(host.renderRoot, [modalStyles]);
  render(html`${live(draw)}`, holder);
}
