import jsonPatch, { type Operation } from 'fast-json-patch';
import type { RunHandle } from '../../model/adapter.js';
import { createId } from '../../model/id.js';
import { isObject, type Json, type JsonObject } from '../../model/json.js';
import type { RunReader, RunResult } from '../shared/client-owned/protocol.js';
import { list, object, objects, required, text } from '../shared/read.js';
import { Display } from './display.js';
import type { AgUiOptions } from './options.js';
import { endSubagent, startSubagent } from './subagents.js';
import { showUsage } from './usage.js';
import { waitsOf } from './waits.js';
import { findCall, readMessages, type Wire } from './wire.js';
import { annotate, Writer, type Kind } from './writer.js';

const STREAMED = /^(TEXT_MESSAGE|REASONING_MESSAGE|THINKING_TEXT_MESSAGE|TOOL_CALL)_(START|CONTENT|ARGS|END|CHUNK)$/;
/** Brackets with nothing to show. */
const SILENT = /^(REASONING|THINKING)_(START|END)$/;

export const sharedState = ({ session }: RunHandle, { initialState = {} }: AgUiOptions): Json =>
  session.info.get().shared ?? initialState;

/** A patched copy. If one operation fails, none applies. */
function patched(document: Json | undefined, operations: Json | undefined): Json {
  try {
    return jsonPatch.applyPatch(document ?? {}, list(operations) as unknown as Operation[], true, false).newDocument;
  } catch (error) {
    // The library's message quotes the whole document.
    throw new TypeError(`A patch was discarded (${(error as Error).name})`, { cause: error });
  }
}

/** Reads one run into the conversation, and shows it. */
export class Translator implements RunReader {
  isOver = false;
  #result?: RunResult;
  readonly #display: Display;
  readonly #writer: Writer;
  /** What a chunk with no id continues, for the agent and for each subagent. */
  readonly #chunks = new Map<string | undefined, { kind: Kind; id: string }>();
  /** Older servers' thinking has no id. */
  #thinkingId = createId('msg');

  constructor(
    private readonly wire: Wire,
    private readonly run: RunHandle,
    private readonly save: () => void,
    private readonly options: AgUiOptions,
  ) {
    this.#display = new Display(wire, run, options.todos);
    this.#writer = new Writer(wire, this.#display, run.dispatch);
  }

  result(): RunResult | undefined {
    return this.#result;
  }

  take(event: Json): void {
    if (!isObject(event)) throw new TypeError('An event must be a JSON object');
    const type = required(event, 'type');
    const [, family, phase] = STREAMED.exec(type) ?? [];
    if (!family) return this.#takeOther(type, event);
    const kind = family === 'TOOL_CALL' ? 'call' : family === 'TEXT_MESSAGE' ? 'assistant' : 'reasoning';
    const idField = kind === 'call' ? 'toolCallId' : 'messageId';
    if (phase === 'CHUNK') return this.#takeChunk(kind, text(event[idField]), event);
    const isLegacy = family.startsWith('THINKING');
    if (isLegacy && phase === 'START') this.#thinkingId = createId('msg');
    const id = isLegacy ? this.#thinkingId : required(event, idField);
    this.#closeChunk(text(event.subagentRunId));
    if (phase === 'START') this.#writer.start(kind, id, event);
    else if (phase === 'END') this.#writer.end(kind, id, event);
    else this.#writer.append(kind, id, required(event, 'delta'), event);
  }

  #takeChunk(kind: Kind, named: string | undefined, event: JsonObject): void {
    const lane = text(event.subagentRunId);
    const open = this.#chunks.get(lane);
    const id = named ?? (open?.kind === kind ? open.id : undefined);
    if (id === undefined) throw new TypeError('The first chunk must have an id');
    if (open?.kind !== kind || open.id !== id) {
      this.#closeChunk(lane);
      // Calls may take turns, and name their tool every time.
      if (kind !== 'call' || !this.#writer.calls.has(id)) this.#writer.start(kind, id, event);
      this.#chunks.set(lane, { kind, id });
    }
    this.#writer.append(kind, id, text(event.delta) ?? '', event);
  }

  #closeChunk(lane: string | undefined): void {
    const open = this.#chunks.get(lane);
    this.#chunks.delete(lane);
    if (open) this.#writer.end(open.kind, open.id);
  }

  #takeOther(type: string, event: JsonObject): void {
    const { wire, run } = this;
    switch (type) {
      case 'RUN_STARTED': {
        const given = readMessages(object(event.input).messages ?? []);
        return this.#display.snapshot([...wire.messages, ...given.filter(({ id }) => !this.#writer.find(id))]);
      }
      case 'RUN_FINISHED':
      case 'RUN_ERROR':
        return this.#finish(event);
      case 'TOOL_CALL_RESULT':
        this.#closeChunk(text(event.subagentRunId));
        this.#writer.result(event);
        return this.save();
      case 'MESSAGES_SNAPSHOT':
        this.#closeChunk(undefined);
        this.#display.snapshot(readMessages(event.messages));
        return this.save();
      case 'STATE_SNAPSHOT':
        return this.#share(event.snapshot ?? {});
      case 'STATE_DELTA':
        return this.#share(patched(sharedState(run, this.options), event.delta));
      case 'ACTIVITY_SNAPSHOT':
      case 'ACTIVITY_DELTA':
        return this.#takeActivity(event);
      case 'REASONING_ENCRYPTED_VALUE': {
        const id = required(event, 'entityId');
        const target = event.subtype === 'tool-call' ? findCall(wire.messages, id)?.call : this.#writer.find(id);
        if (target) target.encryptedValue = required(event, 'encryptedValue');
        return;
      }
      case 'SUBAGENT_STARTED':
        this.#closeChunk(text(event.parentSubagentRunId));
        return startSubagent(event, wire, this.#display, run);
      case 'SUBAGENT_FINISHED':
      case 'SUBAGENT_ERROR':
        this.#closeChunk(text(event.subagentRunId));
        return endSubagent(event, wire, run);
      default:
        if (type === 'STEP_FINISHED') this.save();
        if (!SILENT.test(type)) run.dispatch({ type: 'unknown', frame: event });
    }
  }

  #share(shared: Json): void {
    this.run.dispatch({ type: 'session.update', shared });
    this.#display.showTodos({ kind: 'state', value: shared });
  }

  #takeActivity(event: JsonObject): void {
    const [id, activityType] = [required(event, 'messageId'), required(event, 'activityType')];
    const known = this.#writer.find(id);
    const isDelta = event.type === 'ACTIVITY_DELTA';
    if (known ? known.role !== 'activity' : isDelta) throw new TypeError(`"${id}" is not an activity`);
    if (known && event.replace === false) return;
    const content = isDelta ? patched(known?.content, event.patch) : object(event.content);
    const message = Object.assign(known ?? this.#writer.add(id, 'activity', event), { activityType, content });
    annotate(message, event);
    this.#display.message(message);
  }

  #finish(event: JsonObject): void {
    const outcome = object(event.outcome);
    this.isOver = true;
    showUsage(this.run, objects(event.usage), this.#writer.answered.size > 0, this.options.contextWindow);
    if (event.type === 'RUN_ERROR') {
      const error = { message: text(event.message) ?? 'The agent failed.' };
      this.#result = event.code === 'abort' ? { status: 'cancelled' } : { status: 'failed', error };
    } else if (outcome.type === 'cancelled') {
      this.#result = { status: 'cancelled' };
    } else {
      for (const lane of [...this.#chunks.keys()]) this.#closeChunk(lane);
      const open = [...this.#writer.calls].filter((id) => !this.#writer.answered.has(id));
      this.#result = {
        status: 'completed',
        waits: waitsOf(outcome, open, this.wire, this.#display, this.options.tools),
      };
    }
  }
}
