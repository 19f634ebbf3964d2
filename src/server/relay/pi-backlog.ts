import { omit, type Json, type JsonObject } from '../../model/json.js';
import { object } from './fields.js';

/**
 * An event without what it repeats. An older pi sends the whole message twice with every delta, and all of them send
 * the run's messages again at its end, system prompt included.
 */
export function slim(frame: JsonObject): JsonObject {
  if (frame.type === 'agent_end') return omit(frame, 'messages');
  if (frame.type === 'extension_error') return omit(frame, 'extensionPath');
  if (frame.type !== 'message_update') return frame;
  const { partial, ...event } = object(frame.assistantMessageEvent);
  const block = object((object(partial).content as Json[] | undefined)?.[Number(event.contentIndex)]);
  const call = block.type === 'toolCall' && { id: block.id, toolName: block.name };
  // That there is a `message` tells the dialects apart.
  return { type: frame.type, message: frame.message && {}, assistantMessageEvent: { ...event, ...call } };
}

/** What pi tells only once, and its history lacks: the open message, running tools, a retry's delay and the queue. */
export class PiBacklog {
  /** Counts the events that change history or status, so that a snapshot can tell if it was overtaken. */
  version = 0;
  #queue: JsonObject = { type: 'queue_update', steering: [], followUp: [] };
  #retry?: { frame: JsonObject; dueAt: number };
  /** The latest event of each kind for each block or call. A block's deltas are joined. */
  readonly #open = new Map<string, JsonObject>();

  /** An older pi calls itself idle meanwhile. */
  get awaitsRetry(): boolean {
    return !!this.#retry;
  }

  /** Takes a slimmed event. */
  note(frame: JsonObject): void {
    const type = typeof frame.type === 'string' ? frame.type : '';
    const { role } = object(frame.message);
    if (/^(agent_|compaction_|auto_retry_|message_end)/.test(type)) this.version++;
    if (type === 'queue_update') this.#queue = frame;
    else if (type === 'auto_retry_start') this.#retry = { frame, dueAt: Date.now() + Number(frame.delayMs) };
    else if (/^(agent_start|agent_settled|auto_retry_end)$/.test(type)) this.#retry = undefined;
    else if (type === 'turn_end' || type === 'agent_end' || (type === 'message_end' && role === 'assistant'))
      this.#open.clear();
    else if (type === 'message_start' && role === 'assistant') this.#open.set(type, frame);
    else if (type.startsWith('tool_execution_')) this.#open.set(JSON.stringify([type, frame.toolCallId]), frame);
    else if (type === 'message_update') this.#join(frame);
  }

  frames(): JsonObject[] {
    const retry = this.#retry && { ...this.#retry.frame, delayMs: Math.max(0, this.#retry.dueAt - Date.now()) };
    return [...(retry ? [retry] : []), ...this.#open.values(), this.#queue];
  }

  #join(frame: JsonObject): void {
    const event = object(frame.assistantMessageEvent);
    const key = JSON.stringify([event.type, event.contentIndex]);
    const before = object(this.#open.get(key)?.assistantMessageEvent).delta;
    const delta = typeof before === 'string' && typeof event.delta === 'string' ? before + event.delta : event.delta;
    this.#open.set(key, { ...frame, assistantMessageEvent: { ...event, delta } });
  }
}
