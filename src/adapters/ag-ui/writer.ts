import type { Dispatch } from '../../model/events.js';
import { createId } from '../../model/id.js';
import { isObject, type JsonObject } from '../../model/json.js';
import { required, text } from '../shared/read.js';
import type { Display } from './display.js';
import { findCall, findResult, placeResult, type FoundCall, type Wire, type WireMessage } from './wire.js';

export type Kind = 'assistant' | 'reasoning' | 'call';

export function annotate(target: { metadata?: JsonObject }, { metadata }: JsonObject): void {
  if (isObject(metadata)) target.metadata = { ...target.metadata, ...metadata };
}

/** Builds streamed messages and calls. Any number can be open at once, and content needs no start. */
export class Writer {
  /** The calls that this run has made. */
  readonly calls = new Set<string>();
  /** Those of them that it has given a result for. */
  readonly answered = new Set<string>();
  #index?: { readonly of: Wire['messages']; readonly ids: Set<string> };

  constructor(
    private readonly wire: Wire,
    private readonly display: Display,
    private readonly dispatch: Dispatch,
  ) {}

  find(id: string): WireMessage | undefined {
    return this.#ids.has(id) ? this.wire.messages.findLast((message) => message.id === id) : undefined;
  }

  add(id: string, role: string, event: JsonObject): WireMessage {
    const message = { id, role, name: text(event.name), subagentRunId: text(event.subagentRunId) };
    this.wire.messages.push(message);
    this.#ids.add(id);
    return message;
  }

  start(kind: Kind, id: string, event: JsonObject): void {
    if (kind === 'call') this.#startCall(id, event);
    else this.append(kind, id, '', event);
  }

  append(kind: Kind, id: string, delta: string, event: JsonObject): void {
    if (kind === 'call') {
      const found = this.#call(id);
      annotate(found.call, event);
      return this.display.call(found, { inputText: (found.call.function.arguments += delta) });
    }
    const known = this.find(id);
    const message = known ?? this.add(id, kind === 'reasoning' ? kind : (text(event.role) ?? kind), event);
    if (!known) this.display.message(message);
    annotate(message, event);
    message.content = (text(message.content) ?? '') + delta;
    const type = message.role === 'reasoning' ? 'reasoning.delta' : 'text.delta';
    if (delta) this.dispatch({ ...this.display.placeOf(message), type, partId: 'text', delta });
  }

  end(kind: Kind, id: string, event: JsonObject = {}): void {
    if (kind === 'call') {
      const found = this.#call(id);
      annotate(found.call, event);
      return this.display.wholeCall(found);
    }
    const message = this.find(id);
    if (!message) return;
    annotate(message, event);
    const part = { id: 'text', type: message.role === 'reasoning' ? 'reasoning' : 'text', streaming: false } as const;
    if (message.content) this.dispatch({ ...this.display.placeOf(message), type: 'part.update', part });
  }

  result(event: JsonObject): void {
    const result = {
      id: text(event.messageId) ?? createId('msg'),
      role: 'tool',
      toolCallId: required(event, 'toolCallId'),
      content: event.content ?? '',
      subagentRunId: text(event.subagentRunId),
    } as WireMessage;
    annotate(result, event);
    placeResult(this.wire.messages, result);
    this.#ids.add(result.id);
    if (this.calls.has(result.toolCallId!)) this.answered.add(result.toolCallId!);
    this.display.message(result);
  }

  /** The ids of messages and calls, which spare a new one the search. A snapshot brings another list. */
  get #ids(): Set<string> {
    const { messages } = this.wire;
    if (this.#index?.of !== messages) {
      const ids = messages.flatMap((message) => [message, ...(message.toolCalls ?? [])]).map(({ id }) => id);
      this.#index = { of: messages, ids: new Set(ids) };
    }
    return this.#index.ids;
  }

  #call(id: string): FoundCall {
    const found = findCall(this.wire.messages, id);
    if (!found) throw new TypeError(`The tool call "${id}" never started`);
    return found;
  }

  #startCall(id: string, event: JsonObject): void {
    const { messages } = this.wire;
    const name = required(event, 'toolCallName');
    const known = this.#ids.has(id) ? findCall(messages, id) : undefined;
    const lastPrompt = (): number => messages.findLastIndex(({ role }) => role === 'user');
    this.calls.add(id);
    // The same call, sent again, unless its id was used up in an earlier turn.
    if (known && (known.index > lastPrompt() || findResult(messages, known) < 0)) {
      known.call.function = { name, arguments: '' };
      return annotate(known.call, event);
    }
    const parentId = text(event.parentMessageId) ?? id;
    const parent = this.find(parentId);
    const owner =
      parent?.role === 'assistant' && parent !== known?.owner
        ? parent
        : this.add(parent ? createId('msg') : parentId, 'assistant', event);
    const call = { id, type: 'function' as const, function: { name, arguments: '' }, metadata: undefined };
    annotate(call, event);
    (owner.toolCalls ??= []).push(call);
    this.#ids.add(id);
    this.display.call({ owner, call }, { status: 'pending' });
  }
}
