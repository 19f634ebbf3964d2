import type { AgentLauncher } from './launcher.js';

// Not among the controller's preferences, which can be read only by connecting.
const keyOf = ({ id, protocol, endpoint }: AgentLauncher): string =>
  `agent-launcher:${JSON.stringify([id, protocol, endpoint])}`;

/** Whether the launcher was open before the reload, or nothing if this tab has never opened it. */
export function recallOpen(launcher: AgentLauncher): boolean | undefined {
  try {
    const stored = sessionStorage.getItem(keyOf(launcher));
    return stored ? stored === 'true' : undefined;
  } catch {
    return undefined;
  }
}

export function rememberOpen(launcher: AgentLauncher): void {
  try {
    sessionStorage.setItem(keyOf(launcher), String(launcher.open));
  } catch {
    // Where storage is blocked, it starts closed.
  }
}
