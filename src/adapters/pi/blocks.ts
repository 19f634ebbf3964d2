import type { Dispatch } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import { isProse, type Part } from '../../model/parts.js';
import type { SessionState } from '../../model/state.js';
import { list, number, object, required, text } from '../shared/read.js';
import { toPart } from './messages.js';

/** The blocks of the assistant message that is streaming. They overlap, and may never end. */
export class Blocks {
  /** What each block's deltas add up to. A snapshot's text is never read: it runs ahead of them. */
  readonly #streamed = new Map<string, string>();

  constructor(
    readonly messageId: string,
    private readonly session: SessionState,
    private readonly emit: Dispatch,
    private readonly now: () => number,
  ) {}

  /** Takes an `assistantMessageEvent`, and says whether its type is known. */
  update(event: JsonObject): boolean {
    const [, kind, phase] = /^(text|thinking|toolcall)_(start|delta|end)$/.exec(required(event, 'type')) ?? [];
    if (!kind) return false;
    const { messageId } = this;
    const partId = String(number(event.contentIndex) ?? 0);
    const before = this.#streamed.get(partId) ?? '';
    const delta = phase === 'delta' ? required(event, 'delta') : '';
    this.#streamed.set(partId, before + delta);
    const type = kind === 'text' ? 'text' : 'reasoning';
    if (kind === 'toolcall') this.#call(event, partId, before + delta);
    else if (delta) this.emit({ type: `${type}.delta`, messageId, partId, delta, offset: before.length });
    else if (phase === 'end') this.#close(partId);
    return true;
  }

  /** Puts the final parts in place of the streamed ones. Without any, what was streamed stands. */
  finish(parts: readonly Part[]): void {
    const { messageId } = this;
    for (const partId of this.#streamed.keys()) this.#close(partId);
    const shown = this.session.messages.get(messageId)?.parts.values() ?? [];
    const replaced = shown.filter(({ type }) => parts.some((part) => part.type === type));
    if (replaced.some(({ id, type }, index) => parts[index]?.id !== id || parts[index].type !== type)) {
      for (const { id } of replaced) this.emit({ type: 'part.remove', messageId, partId: id });
    }
    for (const part of parts) this.emit({ type: 'part.update', messageId, part });
  }

  #part(partId: string): Part | undefined {
    return this.session.messages.get(this.messageId)?.parts.get(partId);
  }

  #close(partId: string): void {
    const part = this.#part(partId);
    if (!isProse(part) || !part.streaming) return;
    const closed = { id: partId, type: part.type, streaming: false, endedAt: this.now() };
    this.emit({ type: 'part.update', messageId: this.messageId, part: closed });
  }

  #call(event: JsonObject, partId: string, inputText: string): void {
    const { messageId } = this;
    const whole = toPart(object(event.toolCall), partId);
    if (whole) return this.emit({ type: 'part.update', messageId, part: whole });
    // The call is named in the event, or in the snapshot, or by some versions only at its end.
    const snapshot = object(list(object(event.partial).content)[Number(partId)]);
    const callId = text(event.id ?? snapshot.id) || undefined;
    const name = text(event.toolName ?? snapshot.name) || undefined;
    if (callId || this.#part(partId)) this.emit({ type: 'tool.update', messageId, partId, callId, name, inputText });
  }
}
