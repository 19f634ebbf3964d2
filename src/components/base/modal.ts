import { css, html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { X } from 'lucide';
import { modalStrings } from '../../i18n/en/modal.js';
import { color, radius, space } from '../../theme/tokens.js';
import { iconButton } from './icon-button.js';
import type { AgentElement } from './agent-element.js';

export interface ModalOptions {
  readonly label: string;
  /** `start` and `end` make it a drawer. */
  readonly placement?: 'center' | 'top' | 'start' | 'end';
  /** Leaves out the heading and its close button. */
  readonly bare?: boolean;
  /** Called once it has closed and focus is back. Stop drawing it then. */
  readonly onClose: () => void;
}

export const modalStyles = css`
  .modal {
    max-inline-size: calc(100vw - ${space(8)});
    max-block-size: calc(100dvh - ${space(8)});
    padding: 0;
    overflow: hidden;
    border: 1px solid ${color.border};
    border-radius: ${radius.large};
    background: ${color.background};
    color: inherit;
    box-shadow: 0 12px 40px ${color.shadow};
    animation: fade-in 0.12s;
  }
  .modal[open] {
    display: flex;
    flex-direction: column;
  }
  .modal::backdrop {
    background: ${color.backdrop};
  }
  .modal.top {
    margin-block-start: 14vh;
  }
  .modal:is(.start, .end) {
    block-size: 100dvh;
    max-block-size: none;
    margin-block: 0;
    border-block: 0;
    border-radius: 0;
  }
  .modal.start {
    inline-size: 320px;
    margin-inline-start: 0;
  }
  .modal.end {
    inline-size: 720px;
    margin-inline-end: 0;
  }
  .modal > header {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    min-block-size: ${space(12)};
    gap: ${space(2)};
    padding: ${space(2)} ${space(3)};
    border-block-end: 1px solid ${color.border};
    font-weight: 600;
  }
  .modal:is(.start, .end) > :not(header) {
    flex: 1;
    block-size: auto;
    min-block-size: 0;
  }
`;

const open = (dialog?: Element): void =>
  queueMicrotask(() => dialog?.isConnected && !dialog.matches('[open]') && (dialog as HTMLDialogElement).showModal());

/** A page's own modal must not take our Escape for its own, nor pull our focus back. */
const keepInside = (event: Event): void => {
  if (event.type === 'focusin' || ['Escape', 'Tab'].includes((event as KeyboardEvent).key)) event.stopPropagation();
};

/** Closes the dialog that an event came from, which gives focus back. */
export const closeModal = (event: Event): void =>
  event
    .composedPath()
    .find((node) => node instanceof HTMLDialogElement)
    ?.close();

/** On the press and not the click, which a selection that is dragged out of a field also ends in. */
const closeOnBackdrop = (event: Event): void => {
  if (event.target !== event.currentTarget) return;
  // Or the press would take away the focus that closing gives back.
  event.preventDefault();
  closeModal(event);
};

/** A modal dialog in the top layer, open for as long as it is drawn. Add `modalStyles`. */
export function modal(host: AgentElement, options: ModalOptions, content: unknown): unknown {
  const { label, placement = 'center', bare, onClose } = options;
  const { closeDialog } = host.localize(modalStrings);
  const heading = html`<header>
    <span class="truncate">${label}</span>
    ${iconButton(closeDialog, X, closeModal)}
  </header>`;
  return html`<dialog
    part="dialog"
    class="modal ${placement}"
    aria-label=${label}
    ${ref(open)}
    @close=${onClose}
    @mousedown=${closeOnBackdrop}
    @keydown=${keepInside}
    @keyup=${keepInside}
    @focusin=${keepInside}
  >
    ${bare ? nothing : heading}${content}
  </dialog>`;
}
