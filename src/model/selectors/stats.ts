import { untracked } from '../reactive.js';
import type { Part, Timed } from '../parts.js';
import type { MessageState, SessionState } from '../state.js';
import { outputTokens, type Usage } from '../usage.js';
import { stepsOf } from './runs.js';

export interface SessionStats {
  readonly turns?: number;
  readonly steps?: number;
  readonly modelMs?: number;
  readonly toolMs?: number;
  /** The mean over the steps that we saw stream. */
  readonly firstTokenMs?: number;
  readonly tokensPerSecond?: number;
  readonly usage?: Usage;
  readonly model?: string;
  readonly compactions?: number;
  readonly errors?: number;
}

export const durationOf = ({ durationMs, startedAt, endedAt }: Timed & { durationMs?: number }): number | undefined =>
  durationMs ?? (startedAt && endedAt ? Math.max(0, endedAt - startedAt) : undefined);

/** How long anything but the model was at work. Calls that overlap count once. */
function busyTime(parts: readonly Part[]): number {
  const calls = parts.filter(({ type, startedAt }) => (type === 'tool' || type === 'subagent') && startedAt);
  let [total, until] = [0, 0];
  for (const { startedAt = 0, endedAt = startedAt } of calls.sort((a, b) => a.startedAt! - b.startedAt!)) {
    total += Math.max(0, endedAt - Math.max(startedAt, until));
    until = Math.max(until, endedAt);
  }
  return total;
}

function measure(session: SessionState, messages: readonly MessageState[]): SessionStats {
  const sum = { turns: 0, steps: 0, modelMs: 0, toolMs: 0, compactions: 0, errors: 0 };
  let [waited, waits, written, writingMs] = [0, 0, 0, 0];
  let model = session.info.get().model;
  let promptedAt: number | undefined;
  messages.forEach((message, index) => {
    const info = message.info.get();
    const parts = message.parts.values();
    // A message that the stream created at its first token was begun when the prompt was sent.
    const start = (info.firstTokenAt === info.createdAt && promptedAt) || info.createdAt;
    const next = messages[index + 1]?.info.get();
    const end = info.completedAt ?? (next?.role === 'assistant' ? next.createdAt : undefined);
    promptedAt = info.role === 'user' ? info.createdAt : undefined;
    sum.errors += info.error ? 1 : 0;
    sum.compactions += parts.filter((part) => part.type === 'marker' && part.kind === 'compaction').length;
    if (info.role === 'user') return void (sum.turns += info.hidden ? 0 : 1);

    const busy = busyTime(parts);
    model = info.model ?? model;
    sum.steps += stepsOf(message);
    for (const part of parts) sum.toolMs += (part.type === 'tool' && durationOf(part)) || 0;
    if (!start) return;
    const wait = info.firstTokenAt ? Math.max(0, info.firstTokenAt - start) : 0;
    const modelMs = end ? Math.max(0, end - start - busy) : 0;
    const output = outputTokens(info.usage);
    sum.modelMs += modelMs;
    if (wait) [waited, waits] = [waited + wait, waits + 1];
    if (output && modelMs > wait) [written, writingMs] = [written + output, writingMs + modelMs - wait];
  });
  return {
    ...sum,
    model,
    firstTokenMs: waits && waited / waits,
    tokensPerSecond: writingMs && (written * 1000) / writingMs,
  };
}

/** Counts and times over a session. Its reader hears of new messages, usage and the end of a run, but not of tokens. */
export function sessionStats(session: SessionState): SessionStats {
  void [session.messages.ids, session.messages.last?.info.get(), session.run.get(), session.spent.get()];
  return untracked(() => measure(session, session.messages.values()));
}
