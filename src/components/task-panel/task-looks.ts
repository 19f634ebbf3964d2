import { css } from 'lit';
import { Circle, CircleCheck, CircleMinus, CircleX, LoaderCircle } from 'lucide';
import { taskStrings } from '../../i18n/en/task.js';
import type { Task } from '../../model/workspace.js';
import { icon } from '../../theme/icon.js';
import { color } from '../../theme/tokens.js';
import type { AgentElement } from '../base/agent-element.js';

const looks = {
  pending: ['taskPhasePending', Circle],
  running: ['taskRunning', LoaderCircle],
  completed: ['taskCompleted', CircleCheck],
  failed: ['taskFailed', CircleX],
  stopped: ['taskStopped', CircleMinus],
} as const;

export type Status = keyof typeof looks;

const lookOf = (status: Status) => (Object.hasOwn(looks, status) ? looks[status] : looks.stopped);

export const statusIcon = (status: Status): unknown => icon(lookOf(status)[1], status === 'running' ? 'spin' : status);

export const statusName = (host: AgentElement, status: Status): string => host.localize(taskStrings)[lookOf(status)[0]];

export const taskName = (host: AgentElement, { description }: Task): string =>
  description || host.localize(taskStrings).taskUnnamed;

export const statusStyles = css`
  .icon.completed {
    color: ${color.success};
  }
  .icon.failed {
    color: ${color.danger};
  }
`;
