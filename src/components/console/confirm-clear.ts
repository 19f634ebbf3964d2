import { html } from 'lit';
import { consoleStrings } from '../../i18n/en/console.js';
import type { SessionState } from '../../model/state.js';
import { closeModal, modal } from '../base/modal.js';
import type { AgentConsole } from './console.js';
import { titleOf } from './header.js';

/** Asks before it deletes a session. Focus starts on Cancel, so that a held Enter destroys nothing. */
export function confirmClear(host: AgentConsole, session: SessionState, onClose: () => void, onConfirm: () => void) {
  const { agent } = host;
  const strings = host.localize(consoleStrings);
  const clear = async (event: Event): Promise<void> => {
    closeModal(event);
    onConfirm();
    if (session === agent.state.current.get()) await agent.stop();
    await agent.deleteSession(session.id);
  };
  return modal(
    host,
    { label: strings.clearTitle, bare: true, onClose },
    html`<div class="confirm">
      <h2>${strings.clearTitle}</h2>
      <p id="warning">${strings.clearWarning(titleOf(host, session))}</p>
      <div>
        <button type="button" class="button" aria-describedby="warning" @click=${closeModal}>
          ${strings.clearCancel}
        </button>
        <button type="button" class="button danger" @click=${clear}>${strings.clearConfirm}</button>
      </div>
    </div>`,
  );
}
