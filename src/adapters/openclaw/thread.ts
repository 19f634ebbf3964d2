import type { Dispatch } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { isActive, type RunOutcome } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { addUsage, inputTokens } from '../../model/usage.js';
import { number, object, required, text } from '../shared/read.js';
import { blocksOf } from './blocks.js';
import { LiveAnswer } from './live-answer.js';
import { toTodos, toUsage } from './progress.js';
import { modelId, promptKey, toPrompt } from './sessions.js';

/** What the translator asks of the transport. A replay has none. */
export interface Hooks {
  /** History now holds what the stream does not: usage, files, and anything that was missed. */
  refetch?(session: SessionState): void;
  /** A model call has failed, though the Gateway may yet fall back on another. */
  doubt?(session: SessionState, problem: Problem): void;
  recovered?(session: SessionState): void;
  heard?(session: SessionState): void;
}

interface RunRecord {
  readonly answer: LiveAnswer;
  ended?: RunOutcome;
  /** Someone stopped it, so an error after that is no news. */
  stopped?: boolean;
  attempts: number;
}

const REMEMBERED_RUNS = 100;

function toFailure({ errorMessage, errorDetail }: JsonObject): Problem {
  const said = text(errorMessage) ?? 'The run failed.';
  const detail = text(object(errorDetail).providerErrorMessagePreview);
  return { message: detail && !said.includes(detail) ? `${said} (${detail})` : said };
}

/** The runs of one session, whoever started them. */
export class Thread {
  /** Frames may have been missed, so prose has no sure place until history has come. */
  stale = false;
  /** The last stored row whose usage has been counted. */
  countedSeq = 0;
  /** The Gateway's ids of the artifacts, by ours. They change whenever it rewrites the transcript. */
  readonly artifactIds = new Map<string, string>();
  /** The last run named files, which the Gateway adds to its answer only after the end. */
  #awaitsFiles = false;
  readonly #runs = new Map<string, RunRecord>();

  constructor(
    readonly session: SessionState,
    readonly emit: Dispatch,
    private readonly hooks: Hooks,
  ) {}

  get activeRunId(): string | undefined {
    const run = this.session.run.get();
    return isActive(run) ? run.id : undefined;
  }

  answer(runId: string): LiveAnswer {
    return this.#run(runId).answer;
  }

  hasEnded(runId: string): boolean {
    return !!this.#runs.get(runId)?.ended;
  }

  /** Shows a run as under way, unless it is over or another is: a prompt that steers has a run id of its own. */
  begin(runId: string): void {
    if (!this.hasEnded(runId) && this.activeRunId === undefined) this.emit({ type: 'run.start', runId });
  }

  end(runId: string, status: RunOutcome, error?: Problem): void {
    const run = this.#run(runId);
    run.ended = status;
    run.answer.releaseFiles();
    if (this.session.run.get()?.id === runId) return this.emit({ type: 'run.end', runId, status, error });
    if (error) this.emit({ type: 'notice', level: 'error', ...error });
  }

  /** Handles a `chat` event, and says whether its state is a known one. */
  chat(payload: JsonObject): boolean {
    const [runId, state] = [required(payload, 'runId'), required(payload, 'state')];
    const run = this.#run(runId);
    const message = object(payload.message);
    if (run.ended) {
      // A failure is sent twice. An empty reply is sent as `aborted`, and only then as the failure that it is.
      if (state === 'error' && run.ended === 'cancelled' && !run.stopped) this.end(runId, 'failed', toFailure(payload));
      return true;
    }
    if (!['status', 'started', 'delta', 'final', 'aborted', 'error'].includes(state)) return false;
    const isEmptyEnd = state === 'final' && !payload.message;
    if (!isEmptyEnd || this.session.run.get()?.status === 'waiting') this.begin(runId);
    if (state === 'delta') this.hooks.recovered?.(this.session);
    if (state !== 'error' && blocksOf(message).length && !this.stale) run.answer.chat(message, state !== 'delta');
    const { attempt, maxAttempts, reason } = object(payload.retry);
    if (typeof attempt === 'number') {
      // The lifecycle `start` that follows is this same attempt.
      run.attempts = attempt - 1;
      this.emit({ type: 'run.retry', attempt, maxAttempts: number(maxAttempts), reason: text(reason) });
    }
    if (state === 'final') this.end(runId, 'completed');
    else if (state === 'error') this.end(runId, 'failed', toFailure(payload));
    else if (state === 'aborted') this.end(runId, 'cancelled');
    else return true;
    run.stopped = payload.stopReason === 'rpc' || payload.stopReason === 'stop';
    this.hooks.refetch?.(this.session);
    return true;
  }

  /** Handles an `agent` event, and says whether its stream is a known one. */
  agent(payload: JsonObject): boolean {
    const [runId, stream] = [required(payload, 'runId'), required(payload, 'stream')];
    const data = object(payload.data);
    const run = this.#run(runId);
    const { answer } = run;
    const takesProse = !run.ended && !this.stale;
    if (stream === 'assistant' || stream === 'thinking' || stream === 'tool') {
      this.begin(runId);
      this.hooks.recovered?.(this.session);
    }
    switch (stream) {
      case 'assistant':
        if (takesProse) answer.segment(data);
        if (data.mediaUrls) this.#awaitsFiles = true;
        return true;
      case 'thinking':
        if (takesProse) answer.thinking(data);
        return true;
      case 'tool':
        answer.tool(data);
        return true;
      case 'item':
        if (data.kind === 'preamble' && takesProse) answer.preamble(data);
        // A subagent's calls come only as display rows. Their arguments and results follow with its history.
        if (data.kind === 'tool' && this.session.parent.get()) {
          const phase = data.phase === 'end' ? 'result' : 'update';
          answer.tool({ ...data, phase, title: data.meta, isError: data.status === 'failed' });
        }
        return true;
      case 'plan':
        this.emit(toTodos(data.steps, this.session));
        return true;
      case 'lifecycle':
        if (!run.ended) this.#lifecycle(runId, run, data);
        return true;
      case 'compaction':
        if (data.phase === 'end') this.hooks.refetch?.(this.session);
        return true;
      default:
        return ['run_status', 'usage', 'command_output', 'approval'].includes(stream);
    }
  }

  /** A row that the Gateway has just stored. */
  stored(row: JsonObject): void {
    const meta = object(row.__openclaw);
    const key = promptKey(row);
    if (row.role === 'user' && key) {
      const { id, ...prompt } = toPrompt(key, row);
      const isOurs = !!this.session.messages.get(id);
      this.emit({ type: 'message.update', messageId: id, replaces: id, queued: false, ...(!isOurs && prompt) });
      const steered = text(meta.steerTargetRunId);
      if (steered) this.answer(steered).steer(id);
      return;
    }
    const [usage, runId, seq = 0] = [toUsage(row), text(meta.runId), number(meta.seq)];
    if (!isActive(this.session.run.get())) return this.hooks.refetch?.(this.session);
    if (!usage || !runId || seq <= this.countedSeq || this.stale) return;
    this.countedSeq = seq;
    const { messageId } = this.answer(runId);
    const sum = addUsage(this.session.messages.get(messageId)?.info.get().usage, usage);
    this.emit({ type: 'message.update', messageId, usage: sum, model: modelId(row.provider, row.model) });
    this.emit({ type: 'usage.update', context: { used: inputTokens(usage) } });
  }

  /** The session's record has changed. */
  changed(): void {
    if (this.#awaitsFiles && !this.activeRunId) this.hooks.refetch?.(this.session);
  }

  #lifecycle(runId: string, run: RunRecord, { phase, error, aborted }: JsonObject): void {
    if (phase === 'start') {
      this.#awaitsFiles = false;
      this.emit({ type: 'run.start', runId });
      this.hooks.recovered?.(this.session);
      // A retry stays inside the run, and may have no other sign.
      if (++run.attempts > 1) this.emit({ type: 'run.retry', attempt: run.attempts });
    } else if (phase === 'error' && !aborted && runId === this.activeRunId) {
      this.hooks.doubt?.(this.session, toFailure({ errorMessage: error }));
    }
  }

  #run(runId: string): RunRecord {
    let run = this.#runs.get(runId);
    if (!run) this.#runs.set(runId, (run = { answer: new LiveAnswer(this.session, this.emit, runId), attempts: 0 }));
    if (this.#runs.size > REMEMBERED_RUNS) this.#runs.delete(this.#runs.keys().next().value!);
    return run;
  }
}
