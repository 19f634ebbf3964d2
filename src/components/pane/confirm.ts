import { css, html } from 'lit';
import { color, font, space } from '../../theme/tokens.js';
import type { AgentElement } from '../base/agent-element.js';
import { closeModal, modal } from '../base/modal.js';

interface Confirmation {
  readonly heading: string;
  readonly warning: string;
  readonly cancel: string;
  readonly confirm: string;
  readonly onConfirm: () => unknown;
  readonly onClose: () => void;
}

export const confirmStyles = css`
  .confirm {
    inline-size: 400px;
    max-inline-size: 100%;
    padding: ${space(5)};
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .confirm h2 {
    margin: 0;
    font-size: ${font.size};
    font-weight: 600;
  }
  .confirm p {
    margin-block: ${space(1.5)} ${space(5)};
    color: ${color.muted};
    font-size: ${font.small};
  }
  .confirm div {
    display: flex;
    justify-content: end;
    gap: ${space(2)};
  }
  .button.danger {
    border-color: transparent;
    background-color: ${color.danger};
    color: ${color.background};
  }
`;

/** Asks before something is destroyed. Focus starts on Cancel, so that a held Enter destroys nothing. */
export function confirmation(
  host: AgentElement,
  { heading, warning, cancel, confirm, onConfirm, onClose }: Confirmation,
) {
  const accept = (event: Event): void => {
    closeModal(event);
    onConfirm();
  };
  return modal(
    host,
    { label: heading, bare: true, onClose },
    html`<div class="confirm">
      <h2>${heading}</h2>
      <p id="warning">${warning}</p>
      <div>
        <button type="button" class="button" aria-describedby="warning" @click=${closeModal}>${cancel}</button>
        <button type="button" class="button danger" @click=${accept}>${confirm}</button>
      </div>
    </div>`,
  );
}
