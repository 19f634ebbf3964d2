import { isObject } from '../json.js';
import { isUnderway, type ToolCall } from '../parts.js';
import { isActive, type RunOutcome } from '../records.js';
import { requestsOf } from '../reducers/requests.js';
import type { AgentState, MessageState, SessionState } from '../state.js';
import type { Usage } from '../usage.js';
import { drawnParts, neighbours } from './structure.js';
import { usageOf } from './usage.js';

/** Whether two adjoining messages are of one run. */
export function continues(earlier: MessageState, later: MessageState): boolean {
  const { outcome, role } = earlier.info.get();
  const steers = earlier.epoch > 0 && earlier.epoch === later.epoch;
  return !outcome && (role === 'user' || later.info.get().role === 'assistant' || steers);
}

/** The messages of a run, from `last` back to its first. */
function* backThroughRun(session: SessionState, last: MessageState | undefined): Generator<MessageState> {
  if (!last) return;
  yield last;
  for (const earlier of neighbours(session, last, -1)) {
    if (!continues(earlier, last)) return;
    yield (last = earlier);
  }
}

/** The messages of a run, up to `last`. */
export const runMessages = (session: SessionState, last: MessageState | undefined): MessageState[] =>
  [...backThroughRun(session, last)].reverse();

/** The newest message of the run under way. */
const liveEnd = ({ run, messages: { last } }: SessionState): MessageState | undefined =>
  isActive(run.get()) && !last?.info.get().outcome ? last : undefined;

/** The messages of the run under way. */
export const liveMessages = (session: SessionState): MessageState[] => runMessages(session, liveEnd(session));

/** Whether a run has ended with this message. */
export function endsRun(session: SessionState, message: MessageState): boolean {
  const { outcome, role } = message.info.get();
  if (outcome || role === 'user') return !!outcome;
  const [next] = neighbours(session, message, 1);
  return next ? !continues(message, next) : !isActive(session.run.get()) && !session.flowing.length;
}

/** The exit code, which a generic backend leaves inside a shell's result. */
export function exitCodeOf({ exitCode, output }: ToolCall): number | undefined {
  const code = exitCode ?? (isObject(output) ? (output.exitCode ?? output.exit_code ?? output.returncode) : undefined);
  return Number.isInteger(code) ? (code as number) : undefined;
}

export const hasFailed = (call: ToolCall): boolean =>
  call.status === 'error' || call.status === 'timeout' || (call.status === 'completed' && !!exitCodeOf(call));

export interface RunSummary {
  readonly outcome?: RunOutcome;
  /** Prompts. */
  readonly turns?: number;
  /** Model calls. */
  readonly steps?: number;
  readonly tools?: number;
  readonly failures?: number;
  readonly usage?: Usage;
  readonly durationMs?: number;
}

export const stepsOf = (message: MessageState): number =>
  message.info.get().usage?.calls ?? (message.info.get().role === 'assistant' ? 1 : 0);

export function summarizeRun(session: SessionState, messages: readonly MessageState[]): RunSummary {
  const infos = messages.map(({ info }) => info.get());
  const tools = messages.flatMap(drawnParts).filter((part) => part.type === 'tool');
  const [start, end] = [infos[0]?.createdAt, infos.at(-1)?.completedAt];
  return {
    outcome: infos.at(-1)?.outcome ?? (infos.at(-1)?.error && 'failed'),
    turns: infos.filter(({ role, hidden }) => role === 'user' && !hidden).length,
    steps: messages.reduce((sum, message) => sum + stepsOf(message), 0),
    tools: tools.length,
    failures: tools.filter(hasFailed).length,
    usage: usageOf(session, messages),
    durationMs: start === undefined || end === undefined ? undefined : Math.max(0, end - start),
  };
}

/** Whether a run stands in the way of a new one. One that is suspended with no open request does not. */
export function isBusy(state: AgentState, session: SessionState): boolean {
  const run = session.run.get();
  return isActive(run) && (run.status !== 'suspended' || requestsOf(state, session).length > 0);
}

export type RunPhase = 'waiting' | 'running' | 'processing' | 'needs-you' | 'stopping';

/** What the run under way is doing, if there is one. */
export function runPhase(state: AgentState, session: SessionState): RunPhase | undefined {
  const run = session.run.get();
  if (!isActive(run)) return undefined;
  if (run.stopping) return 'stopping';
  if (run.status === 'suspended' || requestsOf(state, session).length) return 'needs-you';
  for (const message of backThroughRun(session, liveEnd(session))) {
    const parts = drawnParts(message);
    const last = parts.at(-1);
    if (!last || message.info.get().role === 'user') continue;
    const isBusy = parts.some((part) => 'status' in part && isUnderway(part.status));
    return (last.type === 'tool' || last.type === 'subagent') && !isBusy ? 'processing' : 'running';
  }
  return 'waiting';
}
