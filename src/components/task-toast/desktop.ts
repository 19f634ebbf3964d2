import type { AgentState } from '../../model/state.js';

const PREFERENCE = 'task-notifications';

export const canNotify = (): boolean => isSecureContext && 'Notification' in globalThis;

export const wantsNotifications = ({ preferences }: AgentState): boolean =>
  preferences.get(PREFERENCE) === true && canNotify() && Notification.permission === 'granted';

/** Turns desktop notifications on or off, and says whether the browser let it. Only this asks for permission. */
export async function chooseNotifications({ preferences }: AgentState, wanted: boolean): Promise<boolean> {
  const allowed = !wanted || (await Notification.requestPermission()) === 'granted';
  preferences.set(PREFERENCE, wanted && allowed);
  return allowed;
}

/** Tells a user who is elsewhere, and has asked to be told. */
export function notifyDesktop(
  state: AgentState,
  title: string,
  options: NotificationOptions,
  onClick: () => void,
): void {
  if (!wantsNotifications(state) || document.hasFocus()) return;
  try {
    const notification = new Notification(title, options);
    notification.onclick = () => {
      window.focus();
      notification.close();
      onClick();
    };
  } catch {
    // Android allows these only from a service worker. The toast waits for the user's return.
  }
}
