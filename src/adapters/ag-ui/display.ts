import type { RunHandle } from '../../model/adapter.js';
import { equal, type Json, type JsonObject } from '../../model/json.js';
import type { FileInfo, PartUpdate, ToolCall } from '../../model/parts.js';
import type { SessionState } from '../../model/state.js';
import { object, objects, parseJson, text } from '../shared/read.js';
import { showTodos, type TodoMapping, type TodoSource } from '../shared/todo-mapping.js';
import { findCall, type FoundCall, type Wire, type WireCall, type WireMessage } from './wire.js';

function toFile({ source, metadata }: JsonObject): FileInfo {
  const { type, value, mimeType } = object(source);
  const [mediaType, content] = [text(mimeType), text(value)];
  const url = type === 'data' ? `data:${mediaType};base64,${content}` : type === 'url' ? content : undefined;
  return { mediaType, url, name: text(object(metadata).filename) };
}

function readContent(content: Json | undefined): { words: string; files: FileInfo[] } {
  const parts = objects(content);
  const words = text(content) ?? parts.flatMap((part) => text(part.text) ?? []).join('\n');
  return { words, files: parts.filter(({ source }) => source).map(toFile) };
}

export const inputOf = ({ function: { arguments: source } }: WireCall): Json | undefined =>
  source.trim() ? parseJson(source) : {};

/** Shows the flat list of messages. Each is a message of ours with its id, but a result, which joins its call. */
export class Display {
  constructor(
    private readonly wire: Wire,
    private readonly run: RunHandle,
    private readonly todos?: TodoMapping,
  ) {}

  sessionOf(subagentRunId: Json | undefined): SessionState {
    const subagent = this.wire.subagents.find(({ runId }) => runId === subagentRunId);
    return this.run.state.sessions.get(subagent?.sessionId) ?? this.run.session;
  }

  placeOf({ id, subagentRunId }: WireMessage): { sessionId: string; messageId: string } {
    return { sessionId: this.sessionOf(subagentRunId).id, messageId: id };
  }

  showTodos(source: TodoSource, sessionId?: string): boolean {
    return showTodos((event) => this.run.dispatch({ ...event, sessionId }), this.todos, source);
  }

  message(message: WireMessage): void {
    const { id, role, content, activityType = '' } = message;
    if (role === 'tool') return this.#result(message);
    const place = this.placeOf(message);
    const { words, files } = role === 'activity' ? readContent(undefined) : readContent(content);
    const parts: PartUpdate[] = files.map((file, index) => ({ ...file, id: `file:${index}`, type: 'file' }));
    const shown = this.sessionOf(message.subagentRunId).messages.get(id)?.parts.get('text');
    if (words || shown) {
      parts.unshift({ id: 'text', type: role === 'reasoning' ? role : 'text', text: words, streaming: false });
    }
    const hidden = role === 'system' || role === 'developer' || undefined;
    const info = {
      role: role === 'user' ? role : 'assistant',
      agent: role === 'user' ? undefined : message.name,
    } as const;
    this.run.dispatch({ ...place, ...info, type: 'message.update', replaces: id, hidden, parts });
    if (role === 'activity') {
      const data = content ?? null;
      const hidden = this.showTodos({ kind: 'data', name: activityType, value: data }, place.sessionId) || undefined;
      const part = { id: 'activity', type: 'data', name: activityType, data, hidden } as const;
      this.run.dispatch({ ...place, type: 'part.update', part });
    }
    for (const call of message.toolCalls ?? []) this.wholeCall({ owner: message, call });
  }

  call({ owner, call }: Omit<FoundCall, 'index'>, changes: Partial<ToolCall> & { hidden?: boolean }): void {
    const named = { partId: `call:${call.id}`, callId: call.id, name: call.function.name };
    this.run.dispatch({ ...this.placeOf(owner), ...named, ...changes, type: 'tool.update' });
  }

  /** The arguments are complete, which does not mean that the tool has run. */
  wholeCall(found: Omit<FoundCall, 'index'>): void {
    const { name, arguments: inputText } = found.call.function;
    const input = inputOf(found.call);
    const { sessionId, messageId } = this.placeOf(found.owner);
    const shown = this.run.state.session(sessionId).messages.get(messageId)?.parts.get(`call:${found.call.id}`);
    // A snapshot repeats old calls, which must neither start again nor bring back an old plan.
    const isFresh = shown?.type !== 'tool' || shown.status === 'pending';
    this.call(found, { status: isFresh ? 'running' : undefined, input, inputText });
    if (isFresh && input !== undefined && this.showTodos({ kind: 'tool', name, value: input }, sessionId)) {
      this.call(found, { hidden: true });
    }
  }

  /** Takes a list as the conversation. Known messages keep their place, and local kinds that it lacks are kept. */
  snapshot(messages: readonly WireMessage[]): void {
    const incoming = new Map(messages.map((message) => [message.id, message]));
    const known = new Map(this.wire.messages.map((message) => [message.id, message]));
    const local = ['reasoning', 'activity'].filter((role) => !messages.some((message) => message.role === role));
    const kept = this.wire.messages.flatMap((message) => {
      const next = incoming.get(message.id) ?? (local.includes(message.role) ? message : undefined);
      // A subagent's own transcript is not the agent's to retract.
      if (!next && !message.subagentRunId) this.run.dispatch({ type: 'message.remove', messageId: message.id });
      return next ?? [];
    });
    this.wire.messages = [...kept, ...[...incoming.values()].filter(({ id }) => !known.has(id))];
    for (const message of this.wire.messages) {
      const before = known.get(message.id);
      if (equal(message, before)) continue;
      for (const { id } of before?.toolCalls ?? []) {
        if (message.toolCalls?.some((call) => call.id === id)) continue;
        this.run.dispatch({ ...this.placeOf(message), type: 'part.remove', partId: `call:${id}` });
      }
      this.message(message);
    }
  }

  #result(result: WireMessage): void {
    const { messages } = this.wire;
    const found = findCall(messages, result.toolCallId, messages.lastIndexOf(result));
    if (!found) return this.run.dispatch({ type: 'unknown', frame: result });
    const { words, files } = readContent(result.content);
    const shown = this.sessionOf(found.owner.subagentRunId).messages.get(found.owner.id);
    const before = shown?.parts.get(`call:${found.call.id}`);
    // Backends report a refusal as an ordinary result.
    const isDenied = before?.type === 'tool' && before.status === 'denied';
    const parsed = /^\s*[[{]/.test(words) ? parseJson(words) : undefined;
    this.call(found, {
      status: isDenied ? 'denied' : result.error ? 'error' : 'completed',
      output: parsed ?? words,
      error: result.error,
      files: files.length ? files : undefined,
    });
  }
}
