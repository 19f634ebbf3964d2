import { isProse, isUnderway, type Part, type ToolStatus } from '../parts.js';
import { untracked } from '../reactive.js';
import { isActive, type Message } from '../records.js';
import type { MessageState, SessionState } from '../state.js';
import { totalTokens, type Usage } from '../usage.js';
import { continues } from './runs.js';
import { durationOf } from './stats.js';
import { childOf, isPrompt, isStep, steadyParts, stepStatus, type Step } from './steps.js';
import { sessionUsage, usageOf } from './usage.js';

/** One piece of a run. A time that nobody reported or saw is absent. */
export interface Span {
  /** The same after a reload. */
  readonly key: string;
  readonly kind: 'turn' | 'model' | 'tool' | 'subagent';
  readonly session: SessionState;
  readonly message: MessageState;
  /** The part of a tool or subagent, or those that a model call produced. Their contents may be stale. */
  readonly parts: readonly Part[];
  readonly status: ToolStatus;
  readonly start?: number;
  readonly end?: number;
  readonly durationMs?: number;
  readonly usage?: Usage;
  /** The place of a turn in its run, from 1. */
  readonly number?: number;
  readonly children: readonly Span[];
}

const timeOf = (value: unknown): number | undefined => (Number.isFinite(value) ? (value as number) : undefined);

const pick = (choose: (a: number, b: number) => number) => (times: readonly unknown[]) =>
  times.map(timeOf).reduce((a, b) => (a === undefined || b === undefined ? (a ?? b) : choose(a, b)), undefined);
export const earliest = pick(Math.min);
export const latest = pick(Math.max);

/** No model answers at once: equal times mean that the backend stamped only one moment. */
const between = (start: number | undefined, end: number | undefined) =>
  start !== undefined && end !== undefined && end > start ? { start, end, durationMs: end - start } : { start };

const endStatus = ({ error, outcome }: Message): ToolStatus =>
  outcome === 'cancelled' ? 'interrupted' : error || outcome === 'failed' ? 'error' : 'completed';

function split<Item>(items: readonly Item[], startsAnew: (item: Item, before: Item) => boolean): Item[][] {
  const groups: Item[][] = [];
  items.forEach((item, index) => {
    if (!index || startsAnew(item, items[index - 1]!)) groups.push([item]);
    else groups.at(-1)!.push(item);
  });
  return groups;
}

/** A session's runs, oldest first. Its reader hears of new messages and of the start and end of a run. */
export function runsOf(session: SessionState): MessageState[][] {
  void [session.messages.ids, session.run.get()];
  return untracked(() =>
    split(session.messages.values(), (message, before) => !continues(before, message)).filter((run) =>
      run.some(({ info }) => !info.get().hidden),
    ),
  );
}

function stepSpan(session: SessionState, message: MessageState, step: Step): Span {
  const child = childOf(session, step);
  const status = stepStatus(step);
  const [start, durationMs] = [timeOf(step.startedAt), isUnderway(status) ? undefined : timeOf(durationOf(step))];
  const turns = child ? turnSpans(child, child.messages.values(), isUnderway(status)) : [];
  const own = step.type === 'tool' ? { other: timeOf(step.tokens), cost: timeOf(step.cost) } : step.usage;
  return {
    key: `${session.id}/${message.info.get().id}/${step.type}:${step.id}`,
    kind: step.type,
    session,
    message,
    parts: [step],
    status,
    start,
    end: start === undefined || durationMs === undefined ? undefined : start + durationMs,
    durationMs,
    usage: (child && sessionUsage(child)) ?? (totalTokens(own) || own?.cost ? own : undefined),
    children: turns.length === 1 ? turns[0]!.children : turns,
  };
}

/** An answer's model calls, each followed by the steps that it asked for. */
function answerSpans(session: SessionState, message: MessageState, isLive: boolean): Span[] {
  const info = message.info.get();
  const parts = steadyParts(message).filter((part) => isProse(part) || isStep(part));
  // Some backends put all calls of a run in one message. Words after a step are then those of a new call.
  const calls =
    info.usage?.calls === 1 || !parts.length
      ? [parts]
      : split(parts, (part, before) => isProse(part) && isStep(before));
  const isOneCall = calls.length === 1 && (info.usage?.calls ?? 1) === 1;
  return calls.flatMap((own, index) => {
    const steps = own.filter(isStep);
    const isLast = index === calls.length - 1;
    const isRunning = isLive && isLast && !info.completedAt && steps.every(({ status }) => status === 'pending');
    const start = earliest([index ? undefined : info.createdAt, own[0]?.startedAt]);
    // A message may be complete only once its tools are, but the model was done when it handed over.
    const handOver = earliest(steps.map(({ startedAt }) => startedAt));
    const lastWord = latest(own.filter(isProse).map(({ endedAt }) => endedAt));
    const completed = isLast && (isOneCall || !steps.length) ? timeOf(info.completedAt) : undefined;
    const end = handOver === undefined ? (completed ?? lastWord) : earliest([completed, latest([handOver, lastWord])]);
    const call: Span = {
      key: `${session.id}/${info.id}/model:${index}`,
      kind: 'model',
      session,
      message,
      parts: own,
      status: isRunning ? 'running' : isLast && !steps.length ? endStatus(info) : 'completed',
      ...between(start, isRunning ? undefined : end),
      usage: isOneCall ? info.usage : undefined,
      children: [],
    };
    return [call, ...steps.map((step) => stepSpan(session, message, step))];
  });
}

/** A span for each prompt among `messages`, which holds all that followed from it. */
export function turnSpans(
  session: SessionState,
  messages: readonly MessageState[],
  isLive = isActive(session.run.get()) && messages.at(-1) === session.messages.last,
): Span[] {
  const isAnswer = ({ info }: MessageState): boolean => info.get().role === 'assistant' && !info.get().hidden;
  const newest = isLive && !messages.at(-1)?.info.get().outcome ? (messages.findLast(isAnswer) ?? null) : undefined;
  return split(messages, isPrompt).map((own, index, turns): Span => {
    const [first, last] = [own[0]!.info.get(), own.at(-1)!.info.get()];
    const children = own.filter(isAnswer).flatMap((message) => answerSpans(session, message, message === newest));
    const isOpen = newest !== undefined && (index === turns.length - 1 || own.includes(newest!));
    const end = isOpen ? undefined : (timeOf(last.completedAt) ?? children.at(-1)?.end);
    const toolEnds = children.map((child) => child.kind === 'tool' && child.end);
    return {
      key: `${session.id}/${first.id}/turn`,
      kind: 'turn',
      session,
      message: own[0]!,
      parts: [],
      status: !isOpen ? endStatus(last) : first.queued ? 'pending' : 'running',
      ...between(timeOf(first.createdAt), end && latest([end, ...toolEnds])),
      usage: usageOf(session, own),
      number: index + 1,
      children,
    };
  });
}
