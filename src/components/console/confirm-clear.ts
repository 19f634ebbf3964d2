import { consoleStrings } from '../../i18n/en/console.js';
import type { SessionState } from '../../model/state.js';
import { confirmation } from '../pane/confirm.js';
import type { AgentConsole } from './console.js';
import { titleOf } from './header.js';

/** Asks before it deletes a session. */
export function confirmClear(host: AgentConsole, session: SessionState, onClose: () => void, onConfirm: () => void) {
  const { agent } = host;
  const strings = host.localize(consoleStrings);
  const clear = async (): Promise<void> => {
    onConfirm();
    if (session === agent.state.current.get()) await agent.stop();
    await agent.deleteSession(session.id);
  };
  return confirmation(host, {
    heading: strings.clearTitle,
    warning: strings.clearWarning(titleOf(host, session)),
    cancel: strings.clearCancel,
    confirm: strings.clearConfirm,
    onConfirm: clear,
    onClose,
  });
}
