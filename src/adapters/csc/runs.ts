import type { JsonObject } from '../../model/json.js';
import type { ProblemCode } from '../../model/problem.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { addUsage } from '../../model/usage.js';
import { errorText } from '../shared/http.js';
import { number, object, text } from '../shared/read.js';
import type { CscTranslator } from './translator.js';

const limitOf = (subtype = ''): ProblemCode | undefined =>
  subtype === 'error_max_turns' ? 'turn-limit' : subtype.startsWith('error_max_budget') ? 'budget-limit' : undefined;

export function reportError(translator: CscTranslator, session: SessionState, error: JsonObject): void {
  const subtype = text(error.subtype);
  const message = errorText(error) ?? subtype ?? 'Unknown error';
  const delayMs = number(error.retryInMs);
  if (subtype === 'api_retry' || delayMs !== undefined) {
    const [attempt = 1, maxAttempts] = [number(error.retryAttempt), number(error.maxRetries)];
    // The countdown belongs to an answer, which has not begun if the first call failed.
    translator.emit(session, { type: 'message.update', messageId: translator.homeFor(session) });
    translator.recovered(session);
    translator.emit(session, { type: 'run.retry', attempt, maxAttempts, reason: errorText(error), delayMs });
  } else if (subtype === 'api_error' && isActive(session.run.get())) {
    translator.doubts.set(session, { message });
    translator.watch?.doubt(session, { message });
  } else {
    translator.end(session, 'failed', { code: limitOf(subtype), message });
  }
}

/** The steps have reported the run's tokens, but not its cost. */
export function reportResult(translator: CscTranslator, session: SessionState, data: JsonObject): void {
  const cost = number(data.costUsd) || undefined;
  const { input_tokens, output_tokens } = object(data.usage);
  const tokens = { input: number(input_tokens), output: number(output_tokens) };
  const { messages } = session;
  const infoOf = (id: string) => messages.get(id)!.info.get();
  const answers = messages.ids.slice(messages.ids.findLastIndex((id) => infoOf(id).role === 'user') + 1).map(infoOf);
  const counted = answers.findLast(({ usage }) => usage);
  const usage = counted ? { ...counted.usage, cost } : addUsage(undefined, { ...tokens, cost });
  const messageId = (counted ?? answers.at(-1))?.id;
  const total = session.reportedSpent.get();
  if (messageId && (counted ?? data.usage ?? cost))
    translator.emit(session, { type: 'usage.update', messageId, usage });
  if (total) translator.emit(session, { type: 'usage.update', total: addUsage(total, { ...tokens, cost }) });
  if (data.is_interrupted) translator.end(session, 'cancelled');
}

/** A run's length is read from its first and last message. */
export function reportDuration(translator: CscTranslator, session: SessionState, duration: number | undefined): void {
  const startedAt = session.run.get()?.startedAt;
  const last = session.messages.last?.info.get();
  if (!duration || !startedAt || last?.role !== 'assistant') return;
  const completedAt = Math.max(startedAt + duration, last.createdAt ?? 0);
  translator.emit(session, { type: 'message.update', messageId: last.id, completedAt });
}
