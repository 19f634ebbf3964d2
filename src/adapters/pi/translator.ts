import type { AdapterLink } from '../../model/adapter.js';
import type { Dispatch } from '../../model/events.js';
import { createId } from '../../model/id.js';
import type { JsonObject } from '../../model/json.js';
import type { ToolCall } from '../../model/parts.js';
import { isActive, type TranscriptMessage } from '../../model/records.js';
import { promptText } from '../../model/reducers/messages.js';
import type { SessionState } from '../../model/state.js';
import { addUsage, totalTokens } from '../../model/usage.js';
import { number, object, required, text } from '../shared/read.js';
import { Blocks } from './blocks.js';
import { endingOf, idOf, plain, readable, textOf, toAside, toCompaction, toExtraUsage, toMessage } from './messages.js';
import { toResult } from './tools.js';

export type Ending = ReturnType<typeof endingOf>;

/** One session's messages, tools, retries and compactions, which upstream pi and its web port report alike. */
export class Translator {
  /** How the run ends if nothing more happens. No event reports a model's failure: its message does. */
  ending: Ending = { outcome: 'completed' };
  /** A replay puts the recording's clock here. */
  now = (): number => Date.now();
  #blocks?: Blocks;

  constructor(
    readonly link: AdapterLink,
    readonly session: SessionState,
  ) {}

  readonly emit: Dispatch = (event) => this.link.dispatch({ at: this.now(), ...event, sessionId: this.session.id });

  get isRunning(): boolean {
    return isActive(this.session.run.get());
  }

  /** The id of the message that has yet to end. */
  get streamingId(): string | undefined {
    return this.#blocks?.messageId;
  }

  /** The open message's blocks. One is begun if its start was missed. */
  blocks(message: JsonObject = {}): Blocks {
    return this.#blocks ?? this.#begin(message);
  }

  /** Says whether the frame's type is known. */
  translate(frame: JsonObject): boolean {
    const message = object(frame.message);
    switch (required(frame, 'type')) {
      case 'agent_start':
        this.ending = { outcome: 'completed' };
        this.emit({ type: 'run.start' });
        break;
      case 'message_start':
        if (plain(message.role) === 'assistant') this.#begin(message);
        break;
      case 'message_update': {
        const event = object(frame.assistantMessageEvent);
        required(event, 'type');
        return this.blocks(message).update(event);
      }
      case 'message_end':
        this.#finish(message);
        break;
      case 'tool_execution_start':
        this.updateCall(frame, { status: 'running', input: frame.args });
        break;
      case 'tool_execution_update':
        // Each update holds all the output so far.
        this.updateCall(frame, { status: 'running', output: textOf(object(frame.partialResult).content) || undefined });
        break;
      case 'tool_execution_end':
        this.updateCall(frame, toResult(frame, this.session));
        break;
      case 'compaction_end':
        this.#compacted(frame);
        break;
      case 'turn_start':
      case 'turn_end':
      case 'compaction_start':
        break;
      default:
        return false;
    }
    return true;
  }

  retry({ attempt, maxAttempts, delayMs, errorMessage, reason, error }: JsonObject): void {
    this.emit({
      type: 'run.retry',
      attempt: number(attempt) ?? 1,
      maxAttempts: number(maxAttempts),
      delayMs: number(delayMs),
      reason: readable(errorMessage ?? reason ?? error),
    });
    // The answer starts afresh.
    this.#blocks = undefined;
  }

  end({ outcome, error }: Ending = this.ending): void {
    this.#blocks = undefined;
    if (this.isRunning) this.emit({ type: 'run.end', status: outcome, error });
  }

  updateCall(frame: JsonObject, changes: Partial<ToolCall>): void {
    const callId = required(frame, 'toolCallId');
    const known = this.session.tools.get(callId);
    const messageId = known?.message.info.get().id ?? this.streamingId ?? this.#lastAnswer()?.id ?? createId('step');
    const name = text(frame.toolName);
    this.emit({ type: 'tool.update', messageId, partId: known?.partId ?? callId, callId, name, ...changes });
  }

  add({ id, ...message }: TranscriptMessage, replaces?: string): void {
    this.emit({ type: 'message.update', messageId: id, replaces, ...message });
  }

  /** The last assistant message, unless a prompt has come since. */
  #lastAnswer(): { id: string } | undefined {
    const last = this.session.messages.last?.info.get();
    return last?.role === 'assistant' ? last : undefined;
  }

  #begin(message: JsonObject): Blocks {
    const messageId = idOf(message) ?? createId('step');
    const [createdAt, model] = [number(message.timestamp), text(message.model)];
    this.emit({ type: 'message.update', messageId, role: 'assistant', createdAt, model });
    return (this.#blocks = new Blocks(messageId, this.session, this.emit, this.now));
  }

  #finish(message: JsonObject): void {
    const role = plain(required(message, 'role'));
    if (role === 'user') return this.#echo(toMessage(message, idOf(message) ?? createId('prompt')));
    if (role === 'toolresult') return this.#result(message);
    if (role !== 'assistant') {
      const { messages, unechoed } = this.session;
      const follows = messages.ids.findLast((id) => !id.startsWith('aside:') && !unechoed.has(messages.get(id)!));
      const aside = toAside(message, follows);
      return aside && this.add(aside);
    }
    const blocks = this.blocks(message);
    const { parts, ...info } = toMessage(message, blocks.messageId, this.now());
    blocks.finish(parts);
    this.add({ ...info, parts: [] });
    if (info.usage) this.emit({ type: 'usage.update', context: { used: totalTokens(info.usage), estimated: false } });
    this.ending = endingOf(message);
    this.#blocks = undefined;
  }

  #result(message: JsonObject): void {
    this.updateCall(message, toResult(message, this.session));
    const usage = toExtraUsage(message.usage);
    const caller = this.session.tools.get(text(message.toolCallId))?.message.info.get();
    if (usage && caller)
      this.emit({ type: 'usage.update', messageId: caller.id, usage: addUsage(caller.usage, usage) });
  }

  /** pi expands templates and skills, so the echo of the prompt that began the run may not read as it was typed. */
  #echo(message: TranscriptMessage): void {
    const { unechoed, messages, epoch } = this.session;
    const waiting = [...unechoed].filter((prompt) => prompt.epoch === epoch);
    const own = waiting.find(({ parts }) => promptText(parts.values()) === promptText(message.parts)) ?? waiting[0];
    // Naming itself keeps it from taking the place of an older prompt with the same text.
    this.add(message, messages.get(message.id) ? undefined : (own?.info.get().id ?? message.id));
  }

  #compacted(frame: JsonObject): void {
    const home = this.session.messages.values().findLast(({ info }) => info.get().role === 'assistant');
    const error = text(frame.errorMessage);
    if (error) this.emit({ type: 'notice', level: 'warning', message: error });
    if (!home || error || frame.aborted) return;
    const result = object(frame.result);
    const { marker, usage } = toCompaction(result);
    const { id, usage: before } = home.info.get();
    if (home.parts.get(marker.id)) return;
    this.emit({ type: 'message.update', messageId: id, parts: [marker], usage: addUsage(before, usage) });
    const used = number(result.estimatedTokensAfter);
    if (used !== undefined) this.emit({ type: 'usage.update', context: { used, estimated: true } });
  }
}
