import type { JsonObject } from '../../model/json.js';
import type { Marker } from '../../model/parts.js';
import { createId } from '../../model/id.js';
import type { Problem } from '../../model/problem.js';
import { isActive, type RunOutcome } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { Translator } from '../opencode/translator.js';
import { number, object, objects, text } from '../shared/read.js';
import type { RunWatch } from '../shared/run-watch.js';

/** opencode's translator, with csc's sessions, models and ways to end a run. */
export class CscTranslator extends Translator {
  /** Absent in a replay. */
  watch?: RunWatch;
  /** Sessions whose stream may have missed or repeated something, which only history can mend. */
  readonly incomplete = new WeakSet<SessionState>();
  /** Errors that end a run unless content follows them. */
  readonly doubts = new WeakMap<SessionState, Problem>();
  /** User messages that have been announced. Most are tool results, and never get a part. */
  readonly announced = new Set<string>();
  /** Call ids, by the part ids that input deltas name. */
  readonly calls = new Map<string, string>();
  /** The task that a session started last. Its child session is announced next. */
  readonly newestTask = new WeakMap<SessionState, JsonObject>();

  /** The stream names a model otherwise than this list does, which gives all of them one window. */
  override providers(reply: unknown): void {
    const [model] = Object.values(object(objects(object(reply).connected)[0]?.models));
    this.contextWindow ??= number(object(object(model).limit).context);
  }

  override session(info: JsonObject): SessionState {
    const session = super.session({
      ...info,
      id: info.id ?? info.session_id,
      title: text(info.title) || undefined,
      time: info.time ?? { created: info.created_at ?? info.createdAt },
    });
    this.emit(session, { type: 'session.update', model: text(info.model) });
    return session;
  }

  override status(session: SessionState, status: JsonObject): void {
    const run = session.run.get();
    const doubt = this.doubts.get(session);
    if ((status.type ?? 'idle') !== 'idle') {
      // Another client has sent a prompt, which the stream does not repeat.
      if (!isActive(run) && !session.parent.get()) this.incomplete.add(session);
    } else if (run?.status === 'running' && (run.stopping || doubt)) {
      return run.stopping ? this.end(session, 'cancelled') : this.end(session, 'failed', doubt);
    }
    super.status(session, status);
  }

  /** csc reports idle first, and only then how the run ended. */
  end(session: SessionState, status: RunOutcome, error?: Problem): void {
    const run = session.run.get();
    const last = session.messages.last?.info.get();
    this.doubts.delete(session);
    if (run?.status === 'cancelled' || (run?.status === 'failed' && !error)) return;
    if (run && !isActive(run)) this.emit(session, { type: 'run.start', at: run.startedAt });
    this.emit(session, { type: 'run.end', status, error });
    if (last) this.emit(session, { type: 'message.update', messageId: last.id, outcome: status });
  }

  recovered(session: SessionState): void {
    if (this.doubts.delete(session)) this.watch?.recovered(session);
  }

  /** Where something goes that names no message: in the answer under way, or else in one of its own. */
  homeFor(session: SessionState): string {
    const last = session.messages.last?.info.get();
    return last?.role === 'assistant' ? last.id : createId('note');
  }

  mark(session: SessionState, marker: Marker, id = createId('marker')): void {
    this.emit(session, {
      type: 'part.update',
      messageId: this.homeFor(session),
      part: { ...marker, id, type: 'marker' },
    });
  }
}
