import { html } from 'lit';
import { CircleAlert, CircleCheck, CircleDashed, CircleSlash, CircleX, Hand, LoaderCircle } from 'lucide';
import { subagentStrings } from '../../i18n/en/subagent.js';
import type { SubagentStatus } from '../../model/parts.js';
import { icon } from '../../theme/icon.js';
import type { AgentElement } from '../base/agent-element.js';

const looks = {
  pending: ['subagentPending', CircleDashed],
  running: ['subagentRunning', LoaderCircle],
  'needs-you': ['subagentNeedsYou', Hand],
  completed: ['subagentCompleted', CircleCheck],
  failed: ['subagentFailed', CircleAlert],
  cancelled: ['subagentCancelled', CircleSlash],
  closed: ['subagentClosed', CircleX],
} as const;

export function statusBadge(host: AgentElement, reported: SubagentStatus | 'needs-you') {
  const status = Object.hasOwn(looks, reported) ? reported : 'pending';
  const [label, shape] = looks[status];
  return html`<span class="status ${status}"
    >${icon(shape, status === 'running' ? 'spin' : '')}${host.localize(subagentStrings)[label]}</span
  >`;
}
