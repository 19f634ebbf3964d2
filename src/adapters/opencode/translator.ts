import type { AdapterLink } from '../../model/adapter.js';
import type { AgentEvent } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import { isProse, type Part } from '../../model/parts.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { outputTokens, totalTokens } from '../../model/usage.js';
import { number, object, objects, required, text } from '../shared/read.js';
import { toEnding, toMessage, toParts, toUsage } from './messages.js';

/** Turns the server's objects into events, whether the stream or REST brought them. It needs no network. */
export class Translator {
  /** How far the server's clock is ahead of ours. */
  clockSkew = 0;
  /** Sessions have been listed, so new ones are of interest too. */
  listed = false;
  /** A revert has been seen, so any later event may take it back. */
  hasReverted = false;
  /** Context windows, by `provider/model`. */
  readonly windows = new Map<string, number | undefined>();
  /** Where the next delta goes, for each text that the server has yet to close. */
  readonly #offsets = new Map<string, number>();
  /** Those of them that may have missed deltas. */
  readonly #gaps = new Set<string>();
  /** Each task's child session, by part. */
  readonly children = new Map<string, string>();

  constructor(
    readonly link: AdapterLink,
    protected contextWindow?: number,
    readonly now = Date.now,
  ) {}

  emit(session: SessionState, event: AgentEvent): void {
    this.link.dispatch({ ...event, sessionId: session.id });
  }

  /** Keeps only the limits: the reply also holds API keys. */
  providers(reply: unknown): void {
    for (const { id, models } of objects(object(reply).providers)) {
      for (const [model, details] of Object.entries(object(models))) {
        this.windows.set(`${text(id)}/${model}`, number(object(object(details).limit).context) || undefined);
      }
    }
  }

  session(info: JsonObject): SessionState {
    const session = this.link.state.session(required(info, 'id'));
    const time = object(info.time);
    const { id, providerID, variant } = object(info.model);
    this.emit(session, {
      type: 'session.update',
      title: text(info.title),
      agent: text(info.agent),
      model: text(id) && `${text(providerID)}/${text(id)}`,
      thinkingLevel: text(variant),
      parentId: text(info.parentID),
      createdAt: number(time.created),
      updatedAt: number(time.updated),
    });
    // The messages' own sum is more current, but falls short while older pages are missing.
    if (session.cursor.get() ?? session.reportedSpent.get()) {
      this.emit(session, { type: 'usage.update', total: toUsage(info) });
    }
    return session;
  }

  /** No status means idle. */
  status(session: SessionState, { type = 'idle', attempt, message, next }: JsonObject): void {
    const run = session.run.get();
    if (type !== 'idle') this.emit(session, { type: 'run.start' });
    if (type === 'retry') {
      const delayMs = Math.max(0, (number(next) ?? 0) - this.clockSkew - this.now());
      this.emit(session, { type: 'run.retry', attempt: number(attempt) ?? 1, reason: text(message), delayMs });
    }
    // While a prompt is on its way, "idle" is about the run before it.
    if (type !== 'idle' || run?.status === 'waiting') return;
    const last = isActive(run) ? session.messages.last?.info.get() : undefined;
    this.emit(session, { type: 'run.end', status: last?.outcome ?? 'completed', error: last?.error });
  }

  error(session: SessionState, reported: unknown): void {
    const { outcome, error } = toEnding(reported);
    // Some failures are reported twice, the second time less readably.
    if (session.run.get()?.status !== outcome) this.emit(session, { type: 'run.end', status: outcome, error });
  }

  message(session: SessionState, info: JsonObject): void {
    const { id, ...message } = toMessage(info);
    this.emit(session, { ...message, type: 'message.update', messageId: id });
    this.measureContext(session, info);
  }

  /** Says whether the part's type is known. */
  part(session: SessionState, source: JsonObject, parts = toParts(source)): boolean {
    const messageId = required(source, 'messageID');
    for (const part of parts ?? []) {
      const known = session.messages.get(messageId)?.parts.get(part.id);
      this.trackText(part);
      this.#gaps.delete(part.id);
      // The opening of a text that is on show already, as a snapshot or a repeat may have made it.
      if (isProse(part) && part.streaming && isProse(known) && known.text.startsWith(part.text)) continue;
      this.emit(session, { type: 'part.update', messageId, part });
    }
    return !!parts;
  }

  delta(session: SessionState, messageId: string, partId: string, received: string): void {
    const known = session.messages.get(messageId)?.parts.get(partId);
    const offset = this.#offsets.get(partId) ?? (known ? undefined : 0);
    // A snapshot has brought the whole text since this was sent.
    if (offset === undefined) return;
    // Spliced without a mark, two halves could read as a sentence that was never written.
    const delta = this.#gaps.delete(partId) ? `${offset ? ' ' : ''}… ${received.replace(/^ /, '')}` : received;
    this.#offsets.set(partId, offset + delta.length);
    const type = known?.type === 'reasoning' ? 'reasoning.delta' : 'text.delta';
    this.emit(session, { type, messageId, partId, delta, offset });
  }

  /** The server keeps no deltas, so what an open text has missed comes only when it closes. By default all have. */
  noteGaps(partIds: Iterable<string> = this.#offsets.keys()): void {
    for (const id of partIds) this.#gaps.add(id);
  }

  trackText(part: Part): void {
    if (isProse(part) && part.streaming) this.#offsets.set(part.id, part.text.length);
    else this.#offsets.delete(part.id);
  }

  measureContext(session: SessionState, info: JsonObject): void {
    const usage = toUsage(info);
    if (!usage) return;
    // After a compaction, the summary is about all that the model still sees.
    const estimated = info.summary === true;
    const used = (estimated ? outputTokens : totalTokens)(usage);
    const max = this.contextWindow ?? this.windows.get(`${text(info.providerID)}/${text(info.modelID)}`);
    this.emit(session, { type: 'usage.update', context: { used, max, estimated } });
  }
}
