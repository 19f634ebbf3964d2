import { traceStrings } from '../../i18n/en/trace.js';
import { runMessages } from '../../model/selectors/runs.js';
import { placeInRoot } from '../../model/selectors/steps.js';
import { select, showPlace } from '../base/show-place.js';
import type { AgentRunStatus } from './run-status.js';

/** Where focus goes if a line leaves the page, as that of a run under way does when the run ends. */
const refugeOf = (line: Element): HTMLElement | null => line.closest('[tabindex]');

/** The dialog that holds the focus, through shadow roots. */
function focusedDialog(root: DocumentOrShadowRoot | null | undefined): Element | undefined {
  const active = root?.activeElement;
  return active ? (focusedDialog(active.shadowRoot) ?? active.closest('dialog') ?? undefined) : undefined;
}

/** Shows the trace of a line's run. That of a subagent is part of the run that started it. */
async function openTrace(line: AgentRunStatus): Promise<void> {
  const { agent, sessionState: session } = line;
  if (!agent || !session) return;
  const message = line.message ?? session.messages.last;
  const root = agent.state.current.get();
  const home = placeInRoot(root, session, message && { message });
  const refuge = refugeOf(line);
  await showPlace(line, { kind: 'trace', id: home?.message.info.get().id ?? '' });
  // With no selection the trace shows the latest run, and follows each new one.
  if (home && runMessages(root, root.messages.last).includes(home.message)) select(root, 'trace', undefined);
  await new Promise(requestAnimationFrame);
  const rescue = () => line.isConnected || refuge?.focus({ preventScroll: true });
  focusedDialog(document)?.addEventListener('close', rescue, { once: true });
}

function guardFocus(line: AgentRunStatus): void {
  const button = line.shadowRoot!.activeElement as HTMLElement | null;
  if (!button) return;
  button.title = line.localize(traceStrings).traceOpen;
  const refuge = refugeOf(line);
  const guard = { hostDisconnected: () => queueMicrotask(() => refuge?.focus({ preventScroll: true })) };
  line.addController(guard);
  // Some browsers blur an element as they remove it, so the guard stays until the removal is over.
  button.addEventListener('blur', () => queueMicrotask(() => line.removeController(guard)), { once: true });
}

/** Handles the click or the focus of a line, which is loaded at once and so holds none of this. */
export function onUse(line: AgentRunStatus, { type }: Event): void {
  if (type === 'click') void openTrace(line);
  else guardFocus(line);
}
