import { isObject } from '../json.js';
import { isUnderway, type Part, type SubagentPart, type ToolCall, type ToolPart } from '../parts.js';
import { Cell, untracked, Watcher } from '../reactive.js';
import type { PartRef, SessionState } from '../state.js';
import { addUsage, type Usage } from '../usage.js';
import type { Task } from '../workspace.js';
import { hasFailed } from './runs.js';
import { subagentTitle } from './subagents.js';
import { toolKind } from './tools.js';
import { sessionUsage } from './usage.js';

export interface SessionTask extends Task {
  /** The subagent that does the work. */
  readonly subagentId?: string;
  /** All that is known of it is its tool call. */
  readonly isCall?: boolean;
}

const partAt = (ref: PartRef | undefined): Part | undefined => ref?.message.parts.get(ref.partId);

export const isBackgroundCall = ({ input }: ToolCall): boolean =>
  isObject(input) && [input.run_in_background, input.background, input.is_background].includes(true);

const verdicts = new WeakMap<PartRef, Cell<undefined>>();

/** Tells the reader if an open call turns out to be a background one, and nothing of its streamed input and output. */
function awaitVerdict(ref: PartRef): void {
  if (!verdicts.has(ref)) {
    const verdict = new Cell(undefined);
    const watcher = new Watcher(() => {
      const part = watcher.track(() => partAt(ref));
      if (part?.type === 'tool' && isBackgroundCall(part)) verdict.touch();
    });
    watcher.track(() => partAt(ref));
    verdicts.set(ref, verdict);
  }
  verdicts.get(ref)!.get();
}

function backgroundCalls({ tools }: SessionState): ToolPart[] {
  const { ids } = tools;
  const calls: ToolPart[] = [];
  const open: PartRef[] = [];
  const found = untracked(() =>
    ids.flatMap((id) => {
      const ref = tools.get(id)!;
      const part = partAt(ref);
      if (part?.type !== 'tool') return [];
      if (isBackgroundCall(part)) return ref;
      if (isUnderway(part.status)) open.push(ref);
      return [];
    }),
  );
  open.forEach(awaitVerdict);
  for (const part of found.map(partAt)) if (part?.type === 'tool' && !part.hidden) calls.push(part);
  return calls;
}

function fromCall(call: ToolPart): SessionTask {
  const { status, input, startedAt, endedAt, tokens, cost } = call;
  const callId = call.callId ?? call.id;
  const said = isObject(input) ? [input.description, input.command].find((text) => typeof text === 'string') : '';
  const ending = hasFailed(call) ? 'failed' : status === 'completed' ? status : 'stopped';
  return {
    id: callId,
    callId,
    isCall: true,
    status: isUnderway(status) ? 'running' : ending,
    description: call.title || said || call.label || call.name,
    kind: toolKind(call) === 'terminal' ? 'shell' : call.name,
    summary: call.error ?? call.step,
    usage: tokens || cost ? { other: tokens, cost } : undefined,
    startedAt,
    endedAt,
  };
}

function fromSubagent(subagent: SubagentPart): SessionTask {
  const { id, status, startedAt, endedAt } = subagent;
  const ending = status === 'completed' || status === 'failed' ? status : 'stopped';
  return {
    id,
    subagentId: id,
    status: isUnderway(status) ? 'running' : ending,
    description: subagentTitle(subagent),
    kind: 'agent',
    summary: isUnderway(status) ? subagent.activity : (subagent.error ?? subagent.result),
    startedAt,
    endedAt,
  };
}

/** The subagent that a reported task stands for: it has the task's id or name, or its card replaced the task's call. */
function twinOf(session: SessionState, task: Task, subagents: readonly SubagentPart[]): SubagentPart | undefined {
  const ref = session.tools.get(task.callId);
  const mayBeAgent = !task.kind || task.kind.includes('agent');
  const isReplaced = mayBeAgent && partAt(ref)?.hidden;
  return (
    subagents.find(({ id }) => id === task.id || id === task.callId) ??
    subagents.find((subagent) => mayBeAgent && subagentTitle(subagent) === task.description) ??
    subagents.find(({ id }) => isReplaced && session.subagents.get(id)?.message === ref?.message)
  );
}

/**
 * The tasks that the backend reports, then the subagents and background calls that none of those stands for. Streamed
 * text, and the output of other calls, do not disturb its reader.
 */
export function tasksOf(session: SessionState): SessionTask[] {
  let subagents = session.subagents
    .values()
    .map(partAt)
    .filter((part) => part?.type === 'subagent');
  const reported = session.tasks.values().map((task): SessionTask => {
    const twin = twinOf(session, task, subagents);
    subagents = subagents.filter((subagent) => subagent !== twin);
    return twin ? { ...task, subagentId: twin.id } : task;
  });
  const known = [...reported, ...subagents.map(fromSubagent)];
  const taken = new Set(known.flatMap(({ id, callId }) => [id, callId]));
  const calls = backgroundCalls(session).map(fromCall);
  return [...known, ...calls.filter(({ id }) => !taken.has(id))];
}

export const runningTaskCount = (session: SessionState): number =>
  tasksOf(session).filter(({ status }) => status === 'running').length;

/** What a task has spent, with its subagent. */
export function taskUsage(session: SessionState | undefined, { usage, subagentId }: SessionTask): Usage | undefined {
  const child = session?.children.values().find(({ id }) => id === subagentId);
  const card = partAt(session?.subagents.get(subagentId));
  return addUsage(usage, (child && sessionUsage(child)) ?? (card?.type === 'subagent' ? card.usage : undefined));
}
