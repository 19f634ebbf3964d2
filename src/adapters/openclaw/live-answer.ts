import type { Dispatch } from '../../model/events.js';
import { omit, type JsonObject } from '../../model/json.js';
import { isProse, isUnderway, type FilePart, type Part, type PartUpdate } from '../../model/parts.js';
import type { MessageState, SessionState } from '../../model/state.js';
import { object, objects, required, text } from '../shared/read.js';
import { Answer, answerId, proseId, resultFileId } from './answer.js';
import { blocksOf, isCall, isFile, textOf, toFile } from './blocks.js';
import { endCall, isDirectCall, startCall } from './tools.js';

/** Writes what one run streams. Every text on the wire is cumulative, so a repeat or a lost frame does no harm. */
export class LiveAnswer {
  /** The messages of the run. A prompt that steers it starts another. */
  readonly #messageIds: string[];
  /** Where each segment of text went, and what its part held before it. */
  readonly #segments = new Map<unknown, { messageId: string; partId: string; before: string }>();
  #lastPlace?: { messageId: string; partId: string };
  readonly #wrappers = new Set<unknown>();
  readonly #heldFiles: FilePart[] = [];
  /** The `assistant` stream orders text against tools, so once it speaks, `chat` text is not needed. */
  #hasSegments = false;

  constructor(
    private readonly session: SessionState,
    private readonly emit: Dispatch,
    runId: string,
  ) {
    this.#messageIds = [answerId(runId)];
  }

  get messageId(): string {
    return this.#messageIds.at(-1)!;
  }

  steer(promptId: string): void {
    if (!this.#messageIds.includes(answerId(promptId))) this.#messageIds.push(answerId(promptId));
  }

  thinking(data: JsonObject): void {
    const partId = proseId('reasoning', this.#lastCall());
    this.emit({ type: 'reasoning.set', messageId: this.messageId, partId, text: required(data, 'text') });
  }

  segment(data: JsonObject): void {
    const said = text(data.text);
    // Older Gateways name no segments, and theirs can be the whole run's text.
    if (said === undefined || data.itemId === undefined) return;
    this.#hasSegments = true;
    let place = this.#segments.get(data.itemId);
    if (!place) {
      const [messageId, partId] = [this.messageId, proseId('text', this.#lastCall())];
      const isShared = this.#lastPlace?.messageId === messageId && this.#lastPlace.partId === partId;
      const earlier = isShared && this.#textAt(partId);
      this.#segments.set(data.itemId, (place = { messageId, partId, before: earlier ? `${earlier}\n\n` : '' }));
      this.#lastPlace = place;
    }
    this.#write(place.partId, said ? place.before + said : place.before.trimEnd(), place.messageId);
  }

  /** Text before a tool call. A short one comes only this way. */
  preamble({ itemId, progressText, phase }: JsonObject): void {
    if (this.#segments.has(itemId)) return;
    const partId = proseId('text', this.#lastCall());
    const said = text(progressText) ?? '';
    if (said.startsWith(this.#textAt(partId))) this.#write(partId, said);
    if (phase === 'end') this.#segments.set(itemId, { messageId: '', partId, before: '' });
  }

  /** The message of a `chat` event, which is the whole run so far. */
  chat(message: JsonObject, isLast: boolean): void {
    const blocks = blocksOf(message);
    const hasCalls = blocks.some(isCall);
    const answer = new Answer(hasCalls ? undefined : this.#lastCall());
    for (const block of blocks) answer.add(block);
    if (!answer.parts.size && !this.#hasSegments) this.#write(proseId('text', this.#lastCall()), '');
    for (const part of isLast ? answer.finish() : answer.parts.values()) {
      if (part.type === 'reasoning') {
        this.emit({ type: 'reasoning.set', messageId: this.messageId, partId: part.id, text: part.text });
      } else if (part.type !== 'text') this.#put(part.type === 'tool' && !part.name ? omit(part, 'name') : part);
      else if (!this.#hasSegments) this.#write(part.id, hasCalls ? part.text : this.#withoutEarlier(part.text));
    }
  }

  /** A snapshot of the run in flight, which the stream may be ahead of. */
  catchUp({ text: whole, events }: JsonObject): void {
    // History has a nested call only once it has ended.
    for (const { stream, data } of objects(events)) {
      const known = this.session.tools.get(text(object(data).toolCallId));
      const call = known?.message.parts.get(known.partId);
      if (stream === 'tool' && (call?.type !== 'tool' || isUnderway(call.status))) this.tool(object(data));
    }
    const partId = proseId('text', this.#lastCall());
    const said = this.#withoutEarlier(text(whole) ?? '');
    if (said.length > this.#textAt(partId).length) this.#write(partId, said);
  }

  tool(data: JsonObject): void {
    const callId = required(data, 'toolCallId');
    const started = startCall(callId, text(data.name) ?? '', data.args, data.parentToolCallId);
    this.#wrappers.add(data.parentToolCallId);
    const home = this.#messages().findLast(({ parts }) => parts.get(started.id));
    const known = home?.parts.get(started.id);
    // A display row must not blank the result that a tool event has brought.
    if (known?.type === 'tool' && !isUnderway(known.status) && known.status !== 'interrupted' && !data.result) return;
    const call = known?.type === 'tool' && data.phase !== 'start' ? known : started;
    const put = (part: Part): void => this.#put(part, home?.info.get().id);
    if (data.phase !== 'result') {
      const output = data.partialResult ? textOf(object(data.partialResult), '\n') : undefined;
      return put({ ...call, status: 'running', title: text(data.title), output });
    }
    const result = typeof data.result === 'string' ? { content: data.result } : object(data.result);
    const wraps = this.#wrappers.has(callId);
    endCall(omit(call, 'endedAt'), { ...result, isError: data.isError }, wraps).forEach(put);
    for (const [index, block] of wraps ? [] : blocksOf(result).filter(isFile).entries()) {
      this.#heldFiles.push({ ...omit(toFile(block), 'artifactId'), id: resultFileId(callId, index), type: 'file' });
    }
  }

  /** Attaches the files that tools have returned since the last text. */
  releaseFiles(): void {
    for (const file of this.#heldFiles.splice(0)) this.#put(file);
  }

  #messages(): MessageState[] {
    return this.#messageIds.flatMap((id) => this.session.messages.get(id) ?? []);
  }

  #lastCall(): string | undefined {
    return this.session.messages.get(this.messageId)?.parts.ids.findLast(isDirectCall);
  }

  #textAt(partId: string): string {
    const part = this.session.messages.get(this.messageId)?.parts.get(partId);
    return isProse(part) ? part.text : '';
  }

  /** Takes the finished segments off a run's whole text. It may have skipped some of them. */
  #withoutEarlier(whole: string): string {
    const current = this.session.messages.get(this.messageId)?.parts.get(proseId('text', this.#lastCall()));
    let rest = whole;
    for (const part of this.#messages().flatMap(({ parts }) => parts.values())) {
      if (part.type !== 'text' || part === current) continue;
      const earlier = part.text.trim();
      if (earlier.startsWith(rest)) return '';
      if (rest.startsWith(earlier)) rest = rest.slice(earlier.length).trimStart();
    }
    return rest;
  }

  #write(partId: string, said: string, messageId = this.messageId): void {
    // A retry takes back what the failed attempt said.
    if (!said) return this.emit({ type: 'part.remove', messageId, partId });
    // A delta can end in half a surrogate pair. The next one brings it whole.
    const whole = /[\ud800-\udbff]/.test(said.slice(-1)) ? said.slice(0, -1) : said;
    this.emit({ type: 'text.set', messageId, partId, text: whole });
    this.releaseFiles();
  }

  #put(part: PartUpdate, messageId = this.messageId): void {
    this.emit({ type: 'part.update', messageId, part });
  }
}
