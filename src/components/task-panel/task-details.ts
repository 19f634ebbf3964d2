import { html, nothing } from 'lit';
import { MessageSquare } from 'lucide';
import { commonStrings } from '../../i18n/en/common.js';
import { taskStrings } from '../../i18n/en/task.js';
import { formatCost, formatTokens } from '../../i18n/format.js';
import { untracked } from '../../model/reactive.js';
import { lastAnswer } from '../../model/selectors/subagents.js';
import { taskUsage, type SessionTask } from '../../model/selectors/tasks.js';
import type { SessionState } from '../../model/state.js';
import { totalTokens, type Usage } from '../../model/usage.js';
import { icon } from '../../theme/icon.js';
import type { AgentElement } from '../base/agent-element.js';
import type { Place } from '../base/pane-link.js';
import { showPlace } from '../base/show-place.js';
import { statusIcon, statusName, taskName, type Status } from './task-looks.js';

const kinds = {
  agent: 'taskTypeAgent',
  shell: 'taskTypeShell',
  bash: 'taskTypeShell',
  workflow: 'taskTypeWorkflow',
} as const;

const phaseWords: readonly [Status, RegExp][] = [
  ['completed', /^(complete|done|succe|finish)/i],
  ['running', /^(running|in.progress|active|start|progress)/i],
  ['failed', /^(fail|error)/i],
  ['stopped', /^(stop|cancel|skip)/i],
];

export function phasesOf({ phases = [], status }: SessionTask): { title: string; status: Status }[] {
  return phases.map(({ title, status: word = '' }) => {
    const own = phaseWords.find(([, pattern]) => pattern.test(word))?.[0] ?? 'pending';
    // Backends send no last report, so a phase that was under way ended as its task did.
    return { title, status: own === 'running' ? status : own };
  });
}

export function kindName(host: AgentElement, { kind = '' }: SessionTask): string {
  return Object.hasOwn(kinds, kind) ? host.localize(taskStrings)[kinds[kind as keyof typeof kinds]] : kind;
}

export function usageText(host: AgentElement, usage: Usage | undefined, toolCalls?: number): string {
  const tokens = totalTokens(usage);
  const figures = [
    tokens && host.localize(commonStrings).tokens(formatTokens(tokens, host.locale)),
    usage?.cost && formatCost(usage.cost, host.locale),
    toolCalls && host.localize(taskStrings).taskToolCalls(toolCalls),
  ];
  return figures.filter(Boolean).join(' · ');
}

function originOf(session: SessionState | undefined, { subagentId, callId }: SessionTask): Place | undefined {
  const card = session?.subagents.get(subagentId);
  if (card) return { kind: 'message', id: card.message.info.get().id };
  return callId && session?.tools.get(callId) ? { kind: 'tool', id: callId } : undefined;
}

function originLink(host: AgentElement, place: Place | undefined) {
  if (!place) return nothing;
  const show = (): void => {
    // In a drawer of its own, the panel covers the conversation.
    if (host.parentElement?.matches('dialog.modal')) (host.parentElement as HTMLDialogElement).close();
    void showPlace(host, place);
  };
  return html`<button type="button" class="button" @click=${show}>
    ${icon(MessageSquare)}${host.localize(taskStrings).taskShowCard}
  </button>`;
}

export function taskDetails(host: AgentElement, session: SessionState | undefined, task: SessionTask) {
  const strings = host.localize(taskStrings);
  const child = task.status === 'running' ? undefined : host.agent?.state.sessions.get(task.subagentId);
  const summary = task.summary ?? (child?.messages.last && untracked(() => lastAnswer(child)));
  const phases = phasesOf(task).map(
    ({ title, status }) =>
      html`<li>
        ${statusIcon(status)}<span dir="auto">${title}</span
        ><span class="visually-hidden">${statusName(host, status)}</span>
      </li>`,
  );
  const facts = [
    [strings.taskDescription, taskName(host, task)],
    [strings.taskType, kindName(host, task)],
    [strings.taskStatus, statusName(host, task.status)],
    [
      strings.taskPhases,
      phases.length &&
        html`<ol>
          ${phases}
        </ol>`,
    ],
    [
      strings.taskSummary,
      summary && html`<div class="plain summary" dir="auto" tabindex="0" .textContent=${summary}></div>`,
    ],
    [strings.taskUsage, usageText(host, taskUsage(session, task), task.toolCalls)],
  ] as const;
  return html`<div part="body">
    <dl>
      ${facts.map(([name, value]) =>
        value
          ? html`<dt>${name}</dt>
              <dd>${value}</dd>`
          : nothing,
      )}
    </dl>
    ${originLink(host, originOf(session, task))}
  </div>`;
}
