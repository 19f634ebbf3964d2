import { html, nothing } from 'lit';
import { X } from 'lucide';
import { consoleStrings } from '../../i18n/en/console.js';
import { modalStrings } from '../../i18n/en/modal.js';
import { modal } from '../base/modal.js';
import { iconButton } from '../base/icon-button.js';
import type { AgentConsole } from './console.js';
import type { Column, Layout, Size } from './layout.js';
import { resizer } from './resizer.js';

export interface ColumnContent {
  readonly label: string;
  readonly body: unknown;
  readonly close: () => void;
}

/** A column beside the tabs, or a drawer over them where the console is too narrow for it. */
export function column(host: AgentConsole, layout: Layout, name: Column, size: Size, content?: ColumnContent) {
  if (!content || (layout.folds(name) && layout.isHidden)) return nothing;
  const { label, body, close } = content;
  const isSidebar = name === 'sidebar';
  if (layout.folds(name)) return modal(host, { label, placement: isSidebar ? 'start' : 'end', onClose: close }, body);

  const strings = host.localize(consoleStrings);
  const { closeDialog } = host.localize(modalStrings);
  const heading = html`<div class="bar">
    <h2 class="truncate">${label}</h2>
    ${iconButton(closeDialog, X, close)}
  </div>`;
  const handle = resizer(name, isSidebar ? strings.resizeSidebar : strings.resizeDetail, size, (width) =>
    layout.resize(name, width),
  );
  return html`<div part=${name} class="column" role="group" aria-label=${label} .style=${`inline-size:${size.width}px`}>
    ${isSidebar ? nothing : heading}${body}${handle}
  </div>`;
}

/** Puts the dialogs over the console, which may be one narrow panel of a wide page. */
export function alignDialogs(host: AgentConsole): void {
  for (const { style } of host.renderRoot.querySelectorAll('dialog')) {
    const { left, right } = host.getBoundingClientRect();
    style.left = `${Math.max(0, left)}px`;
    style.right = `${Math.max(0, document.documentElement.clientWidth - right)}px`;
    style.setProperty('--room', `${right - left}px`);
  }
}
