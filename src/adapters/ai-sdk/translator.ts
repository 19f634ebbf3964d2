import type { RunHandle } from '../../model/adapter.js';
import { createId } from '../../model/id.js';
import { isObject, omit, type Json, type JsonObject } from '../../model/json.js';
import { addUsage, totalTokens } from '../../model/usage.js';
import type { RunReader, RunResult } from '../shared/client-owned/protocol.js';
import { list, object, objects, required, text } from '../shared/read.js';
import { showTodos } from '../shared/todo-mapping.js';
import { readCommonMetadata } from './metadata.js';
import type { AiSdkOptions } from './options.js';
import { toPart } from './parts.js';
import { applyToolChunk, isToolChunk, stepStart, waitsIn } from './tool-chunks.js';
import { mergeMetadata, pick, type UiMessage, type UiPart, type Wire } from './wire.js';

/** Chunks that are parts as they stand, with a field that each must have. */
const wholeParts = new Map([
  ['file', 'url'],
  ['reasoning-file', 'url'],
  ['source-url', 'url'],
  ['source-document', 'sourceId'],
  ['custom', 'kind'],
  ['steering-message', 'id'],
]);

/** Reads one response into the conversation, and shows it. */
export class Translator implements RunReader {
  isOver = false;
  #ending?: RunResult;
  #mayReplay = false;
  /** Open text and reasoning, by kind and id. */
  readonly #open = new Map<string, number>();
  #metadata?: Json;
  #steps = 0;
  readonly #response: NonNullable<Wire['response']>;

  constructor(
    private readonly wire: Wire,
    private readonly run: RunHandle,
    private readonly save: () => void,
    private readonly options: AiSdkOptions,
  ) {
    this.#response = wire.response ?? { index: wire.messages.length };
  }

  reopened(): void {
    this.#mayReplay = true;
  }

  result(): RunResult | undefined {
    if (this.#ending?.status !== 'completed') return this.#ending;
    return { ...this.#ending, waits: waitsIn(this.#message.parts) };
  }

  take(frame: Json): void {
    if (frame === '[DONE]') return this.#end(this.#ending ?? { status: 'completed' });
    if (!isObject(frame)) throw new TypeError('A chunk must be a JSON object');
    const type = required(frame, 'type');
    if (this.#mayReplay && type === 'start') this.#rewind();
    this.#mayReplay = false;
    const [, kind, phase] = /^(text|reasoning)-(start|delta|end)$/.exec(type) ?? [];
    if (kind) this.#takeProse(kind as 'text' | 'reasoning', phase!, frame);
    else if (isToolChunk(type)) this.#show(applyToolChunk(this.#message.parts, type, frame));
    else if (type.startsWith('data-')) this.#takeData({ ...frame, type });
    else if (wholeParts.has(type)) this.#takeWhole({ ...frame, type });
    else this.#takeControl(type, frame);
  }

  get #message(): UiMessage {
    return (this.wire.messages[this.#response.index] ??= { id: createId('msg'), role: 'assistant', parts: [] });
  }

  get #messageId(): string {
    const { id } = this.#message;
    return (this.#response.shownAs ??= this.run.session.messages.get(id) ? createId('msg') : id);
  }

  #end(ending: RunResult): void {
    this.#ending = ending;
    this.isOver = true;
  }

  #takeControl(type: string, chunk: JsonObject): void {
    switch (type) {
      case 'start':
        this.#message.id = text(chunk.messageId) ?? this.#message.id;
        return this.#takeMetadata(chunk);
      case 'message-metadata':
        return this.#takeMetadata(chunk);
      case 'finish':
        this.#ending =
          chunk.finishReason === 'error'
            ? { status: 'failed', error: { message: 'The model stopped with an error.' } }
            : { status: 'completed' };
        return this.#takeMetadata(chunk);
      case 'start-step':
        // Merged streams go on after a `finish`.
        this.#ending = undefined;
        this.#steps++;
        return void this.#message.parts.push({ type: 'step-start' });
      case 'finish-step':
        this.#noteBackgroundTools(chunk);
        return this.save();
      case 'reset-step':
        return this.#resetStep();
      case 'error':
        return this.#end({ status: 'failed', error: { message: text(chunk.errorText) ?? 'The server failed.' } });
      case 'abort':
        return this.#end({ status: 'cancelled' });
      default:
        this.run.dispatch({ type: 'unknown', frame: chunk });
    }
  }

  #takeProse(type: 'text' | 'reasoning', phase: string, chunk: JsonObject): void {
    const key = `${type}:${required(chunk, 'id')}`;
    const delta = phase === 'delta' ? required(chunk, 'delta') : '';
    const { parts } = this.#message;
    let index = phase === 'start' ? undefined : this.#open.get(key);
    if (index === undefined) {
      if (phase === 'end') return;
      index = parts.push({ type, ...(type === 'reasoning' && { id: chunk.id }), text: '', state: 'streaming' }) - 1;
      this.#open.set(key, index);
    }
    const part = Object.assign(parts[index]!, pick(chunk, 'providerMetadata', 'citations'));
    const before = part.text as string;
    part.text = before + delta;
    if (phase !== 'end') {
      const [messageId, partId] = [this.#messageId, `${index}`];
      return this.run.dispatch({ type: `${type}.delta`, messageId, partId, delta, offset: before.length });
    }
    part.state = 'done';
    this.#open.delete(key);
    this.#show(index);
    objects(chunk.citations).forEach(({ source }, count) => {
      const { title, url } = object(source);
      const cited = { id: `${index}.${count}`, type: 'source', title: text(title), url: text(url) } as const;
      this.run.dispatch({ type: 'part.update', messageId: this.#messageId, part: cited });
    });
  }

  #takeWhole(chunk: UiPart): void {
    required(chunk, wholeParts.get(chunk.type)!);
    this.#show(this.#message.parts.push(chunk) - 1);
  }

  #takeData(chunk: UiPart): void {
    const { dispatch } = this.run;
    if (chunk.transient) {
      const source = { kind: 'data', name: chunk.type.slice('data-'.length), value: chunk.data ?? null } as const;
      if (!showTodos(dispatch, this.options.todos, source)) dispatch({ type: 'unknown', frame: chunk });
      return;
    }
    const { parts } = this.#message;
    const known =
      chunk.id === undefined ? -1 : parts.findIndex(({ type, id }) => type === chunk.type && id === chunk.id);
    const index = known < 0 ? parts.length : known;
    parts[index] = chunk;
    this.#show(index);
  }

  #show(index: number): void {
    const { dispatch } = this.run;
    const messageId = this.#messageId;
    const source = this.#message.parts[index]!;
    const part = toPart(source, `${index}`);
    if (!part) return source.type === 'step-start' ? undefined : dispatch({ type: 'unknown', frame: source });
    dispatch({ type: 'part.update', messageId, part });
    const found =
      part.type === 'data'
        ? ({ kind: 'data', name: part.name, value: part.data ?? null } as const)
        : part.type === 'tool' &&
          source.state === 'input-available' &&
          ({ kind: 'tool', name: part.name, value: part.input ?? null } as const);
    if (found && showTodos(dispatch, this.options.todos, found)) {
      dispatch({ type: 'part.update', messageId, part: { ...part, hidden: true } });
    }
  }

  #takeMetadata({ messageMetadata }: JsonObject): void {
    if (messageMetadata === undefined || messageMetadata === null) return;
    const { readMetadata = readCommonMetadata, contextWindow: max } = this.options;
    this.#message.metadata = mergeMetadata(this.#message.metadata, messageMetadata);
    this.#metadata = mergeMetadata(this.#metadata, messageMetadata);
    const { usage, context, model } = readMetadata(object(this.#metadata));
    const sum = usage && addUsage(this.#response.baseUsage, { calls: this.#steps || 1, ...usage });
    this.run.dispatch({ type: 'message.update', messageId: this.#messageId, model, usage: sum });
    // The sum over several model calls says nothing of how full the window is.
    const used = this.#steps === 1 ? totalTokens(usage) : undefined;
    if (context ?? used) this.run.dispatch({ type: 'usage.update', context: { used, max, ...context } });
  }

  /** The server needs these back, on the step that each belongs to. */
  #noteBackgroundTools({ runningToolResults, lateToolCallIds }: JsonObject): void {
    const { parts } = this.#message;
    const note = (field: string, before: number, value: Json): void => {
      const step = parts[stepStart(parts.slice(0, before)) - 1];
      if (step) step[field] = [...list(step[field]), value];
    };
    for (const result of objects(runningToolResults)) {
      const call = parts.findLastIndex(({ toolCallId }) => toolCallId === result.toolCallId);
      if (call >= 0) note('runningToolResults', call, result);
    }
    for (const id of list(lateToolCallIds)) note('lateToolCallIds', parts.length, id);
  }

  #resetStep(): void {
    const { parts } = this.#message;
    const messageId = this.#messageId;
    parts.length = stepStart(parts);
    this.#open.clear();
    for (const partId of [...(this.run.session.messages.get(messageId)?.parts.ids ?? [])]) {
      if (Number(partId) >= parts.length) this.run.dispatch({ type: 'part.remove', messageId, partId });
    }
  }

  /** Goes back to the start of the response. What is on show stays, since showing it again changes nothing. */
  #rewind(): void {
    const { index, base, shownAs } = this.#response;
    const { id } = this.#message;
    this.wire.messages[index] = structuredClone(base) ?? { id, role: 'assistant', parts: [] };
    this.#open.clear();
    this.#steps = 0;
    this.#ending = undefined;
    const shown = this.run.session.messages.get(shownAs);
    if (!shown?.info.get().outcome) return;
    // A reload has marked it as stopped, which only a new message is free of.
    const parts = shown.parts.values().filter((part) => !(Number(part.id) >= (base?.parts.length ?? 0)));
    const info = omit(shown.info.get(), 'id', 'outcome', 'completedAt', 'error');
    this.run.dispatch({ type: 'message.remove', messageId: shownAs! });
    this.run.dispatch({ ...info, type: 'message.update', messageId: shownAs!, parts });
  }
}
