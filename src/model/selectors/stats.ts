import { untracked } from '../reactive.js';
import type { Part, Timed } from '../parts.js';
import { isActive } from '../records.js';
import type { SessionState } from '../state.js';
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

const NOTHING = {
  /** The first message that is not in the sums. */
  index: 0,
  turns: 0,
  steps: 0,
  modelMs: 0,
  toolMs: 0,
  waitMs: 0,
  waits: 0,
  output: 0,
  outputMs: 0,
};

type Sums = typeof NOTHING;

/** Carries sums on, up to the message at `end`. */
function sumUpTo({ messages }: SessionState, end: number, earlier: Sums): Sums {
  const sum = { ...earlier };
  const messageAt = (offset: number) => messages.get(messages.ids[sum.index + offset]);
  for (; sum.index < end; sum.index++) {
    const message = messageAt(0)!;
    const [before, info, next] = [messageAt(-1)?.info.get(), message.info.get(), messageAt(1)?.info.get()];
    const parts = message.parts.values();
    // A message that the stream created at its first token was begun when the prompt was sent.
    const start =
      (info.firstTokenAt === info.createdAt && before?.role === 'user' && before.createdAt) || info.createdAt;
    const finish = info.completedAt ?? (next?.role === 'assistant' ? next.createdAt : undefined);
    if (info.role === 'user') {
      if (!info.hidden) sum.turns++;
      continue;
    }
    sum.steps += stepsOf(message);
    for (const part of parts) sum.toolMs += (part.type === 'tool' && durationOf(part)) || 0;
    if (!start) continue;
    const wait = info.firstTokenAt ? Math.max(0, info.firstTokenAt - start) : 0;
    const modelMs = finish ? Math.max(0, finish - start - busyTime(parts)) : 0;
    const output = outputTokens(info.usage);
    sum.modelMs += modelMs;
    sum.waitMs += wait;
    if (wait) sum.waits++;
    if (output && modelMs > wait) {
      sum.output += output;
      sum.outputMs += modelMs - wait;
    }
  }
  return sum;
}

/** The sums over all but the newest messages, by the array of ids, which only appending keeps. */
const olderSums = new WeakMap<readonly string[], Sums>();
/** While a run is under way, only this many messages are summed again. Its end takes in any change to the others. */
const NEWEST = 50;

/** Counts and times over a session. Its reader hears of new messages, usage and the end of a run, but not of tokens. */
export function sessionStats(session: SessionState): SessionStats {
  const { ids, last } = session.messages;
  const known = (isActive(session.run.get()) && olderSums.get(ids)) || NOTHING;
  void [last?.info.get(), session.spent.get()];
  return untracked(() => {
    const older = sumUpTo(session, ids.length - NEWEST, known);
    const sum = sumUpTo(session, ids.length, older);
    olderSums.set(ids, older);
    return {
      ...sum,
      firstTokenMs: sum.waits && sum.waitMs / sum.waits,
      tokensPerSecond: sum.outputMs && (sum.output * 1000) / sum.outputMs,
    };
  });
}
