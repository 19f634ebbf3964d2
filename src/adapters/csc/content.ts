import type { JsonObject } from '../../model/json.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { toParts } from '../opencode/messages.js';
import { updateTodos } from '../opencode/todos.js';
import { number, object, required, text } from '../shared/read.js';
import { findCall, toCscParts } from './parts.js';
import type { CscTranslator } from './translator.js';

/** One call comes under several part ids, with fields left out, and while a subagent runs even in its session. */
function updateTool(translator: CscTranslator, named: SessionState, source: JsonObject): void {
  const callId = required(source, 'callID');
  const parent = named.parent.get();
  const session = parent && !findCall(named, callId) && findCall(parent, callId) ? parent : named;
  const known = findCall(session, callId);
  const part = {
    ...source,
    id: callId,
    tool: text(source.tool) || (known?.part.name ?? ''),
    messageID: known?.messageId ?? (text(source.messageID) || translator.homeFor(session)),
  };
  translator.calls.set(text(source.id) ?? callId, callId);
  translator.part(session, part, toCscParts(translator, session, part));
  // No event tells of the plan.
  const call = findCall(session, callId)?.part;
  if (call?.name === 'todowrite' && call.status === 'completed')
    updateTodos(translator, session, object(call.input).todos);
}

/** Says whether the part's type is known. */
export function updatePart(translator: CscTranslator, session: SessionState, source: JsonObject): boolean {
  const messageId = text(source.messageID) ?? '';
  translator.recovered(session);
  if (source.type === 'tool') {
    updateTool(translator, session, source);
  } else if (source.type === 'compaction') {
    translator.mark(session, { kind: 'compaction' }, required(source, 'id'));
  } else if (source.type === 'step-finish') {
    // Its cost is always 0. The real one comes with the run's result.
    translator.message(session, { id: messageId, tokens: source.tokens, cost: number(source.cost) || undefined });
  } else if (translator.announced.has(messageId)) {
    translator.emit(session, { type: 'message.update', messageId, role: 'user', parts: toParts(source) });
  } else {
    // A text that is about to stream has no times.
    const part = source.text === '' && !source.redacted ? { time: { start: translator.now() }, ...source } : source;
    return translator.part(session, part, toCscParts(translator, session, part));
  }
  return true;
}

export function appendInput(translator: CscTranslator, session: SessionState, data: JsonObject): void {
  const call = findCall(session, translator.calls.get(required(data, 'partID')));
  const inputDelta = required(data, 'delta');
  if (call)
    translator.emit(session, { type: 'tool.update', messageId: call.messageId, partId: call.part.id, inputDelta });
}

export function updateProgress(translator: CscTranslator, session: SessionState, data: JsonObject): void {
  const progress = object(data.data);
  const callIn = (candidate?: SessionState) =>
    findCall(candidate, data.toolUseID) ?? findCall(candidate, data.parentToolUseID);
  const owner = callIn(session) ? session : session.children.values().findLast(callIn);
  const call = callIn(owner);
  if (!owner || !call) return;
  translator.emit(owner, {
    type: 'tool.update',
    messageId: call.messageId,
    partId: call.part.id,
    status: 'running',
    output: text(progress.fullOutput) || text(progress.output),
    step: text(progress.message),
  });
}

/** Content that begins outside a run may be what history, under other ids, has brought already. */
export function noteStray(translator: CscTranslator, session: SessionState, messageId: unknown): void {
  const isUnknown = typeof messageId === 'string' && !session.messages.get(messageId);
  if (isUnknown && !isActive(session.run.get()) && !session.parent.get()) translator.incomplete.add(session);
}
