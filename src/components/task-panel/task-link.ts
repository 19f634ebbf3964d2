import { html, nothing } from 'lit';
import { ListChecks } from 'lucide';
import { taskStrings } from '../../i18n/en/task.js';
import type { ToolCall, ToolPart } from '../../model/parts.js';
import { isBackgroundCall } from '../../model/selectors/tasks.js';
import { icon } from '../../theme/icon.js';
import type { AgentElement } from '../base/agent-element.js';

/** A button from a tool's card to the task that the call started, if it started one. */
export function taskLink(host: AgentElement, call: ToolCall & Partial<Pick<ToolPart, 'id'>>) {
  const session = host.agent?.state.current.get();
  const callId = call.callId ?? call.id;
  // The panel lists the session on show, and not its subagents' own calls.
  if (!callId || !session || session !== host.sessionState) return nothing;
  const reported = session.tasks.values().find((task) => task.callId === callId);
  const id = reported?.id ?? (isBackgroundCall(call) && session.tools.get(callId) && callId);
  if (!id) return nothing;
  const { showTask } = host.localize(taskStrings);
  const show = async () => (await import('../base/show-place.js')).showPlace(host, { kind: 'task', id });
  return html`<button
    type="button"
    class="icon-button"
    part="task-link"
    aria-label=${showTask}
    title=${showTask}
    @click=${show}
  >
    ${icon(ListChecks)}
  </button>`;
}
