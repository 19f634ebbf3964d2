import type { Json, JsonObject } from '../../model/json.js';
import { object } from './fields.js';

interface OpenItem {
  readonly started: JsonObject;
  readonly isCommand: boolean;
  /** The deltas so far, joined, for each text that the item has. */
  readonly streams: Map<string, { method: string; params: JsonObject; text: string }>;
}

interface ThreadBacklog {
  readonly latest: Map<string, JsonObject>;
  readonly items: Map<Json | undefined, OpenItem>;
}

/** Each of these states a whole value that history does not hold. */
const LATEST = ['turn/plan/updated', 'thread/tokenUsage/updated'];
/** The end of a long-running command's output is enough, since all of it comes when it completes. */
const MAX_OUTPUT = 2 ** 20;

/** What Codex tells only once: todo lists, usage, and items that are still streaming. */
export class CodexBacklog {
  readonly #threads = new Map<Json | undefined, ThreadBacklog>();

  note(frame: JsonObject, method: string, params: JsonObject): void {
    const { threadId, itemId, delta } = params;
    if (method === 'thread/deleted' || method === 'thread/closed') return void this.#threads.delete(threadId);
    const thread: ThreadBacklog = this.#threads.get(threadId) ?? { latest: new Map(), items: new Map() };
    this.#threads.set(threadId, thread);
    const { latest, items } = thread;
    const item = object(params.item);
    if (method === 'turn/completed' || method === 'error' || item.type === 'userMessage') {
      // Text that these cut off never completes. A command does, even after its turn.
      for (const [id, { isCommand }] of items) if (!isCommand) items.delete(id);
    } else if (LATEST.includes(method)) latest.set(method, frame);
    else if (method === 'item/completed') items.delete(item.id);
    else if (method === 'item/started') {
      items.set(item.id, { started: frame, isCommand: item.type === 'commandExecution', streams: new Map() });
    } else if (typeof delta === 'string') {
      const open = items.get(itemId);
      const key = JSON.stringify([method, params.summaryIndex, params.contentIndex]);
      const text = (open?.streams.get(key)?.text ?? '') + delta;
      const isLong = open?.isCommand && text.length > 2 * MAX_OUTPUT;
      open?.streams.set(key, { method, params, text: isLong ? text.slice(-MAX_OUTPUT) : text });
    }
  }

  *frames(): Iterable<JsonObject> {
    for (const { latest, items } of this.#threads.values()) {
      yield* latest.values();
      for (const { started, streams } of items.values()) {
        yield started;
        for (const { method, params, text } of streams.values()) yield { method, params: { ...params, delta: text } };
      }
    }
  }
}
