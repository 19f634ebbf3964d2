import type { RunHandle } from '../../model/adapter.js';
import { createId } from '../../model/id.js';
import type { JsonObject } from '../../model/json.js';
import { object, required, text } from '../shared/read.js';
import type { Display } from './display.js';
import { findCall, type Wire } from './wire.js';

export function startSubagent(event: JsonObject, wire: Wire, display: Display, run: RunHandle): void {
  const runId = required(event, 'subagentRunId');
  const spawn = findCall(wire.messages, text(event.parentToolCallId));
  const parent = display.sessionOf(event.parentSubagentRunId ?? spawn?.owner.subagentRunId);
  let subagent = wire.subagents.find((known) => known.runId === runId);
  if (!subagent) {
    // Another thread may have used the id.
    const sessionId = run.state.sessions.get(runId) ? createId('subagent') : runId;
    wire.subagents.push((subagent = { runId, sessionId, parentId: parent.id }));
  }
  if (spawn) display.call(spawn, { hidden: true });
  const home = (parent.messages.get(text(event.parentMessageId)) ?? parent.messages.last)?.info.get();
  run.dispatch({
    type: 'subagent.update',
    sessionId: subagent.parentId,
    messageId: spawn?.owner.id ?? (home?.role === 'assistant' ? home.id : createId('msg')),
    id: subagent.sessionId,
    status: 'running',
    name: text(event.name),
    prompt: text(event.description),
  });
  run.dispatch({ type: 'run.start', sessionId: subagent.sessionId });
}

export function endSubagent(event: JsonObject, wire: Wire, run: RunHandle): void {
  const runId = required(event, 'subagentRunId');
  const subagent = wire.subagents.find((known) => known.runId === runId);
  if (!subagent) throw new TypeError(`The subagent "${runId}" never started`);
  // It goes on in the run that answers its interrupts.
  if (object(event.outcome).type === 'suspended') return;
  run.dispatch({
    type: 'subagent.update',
    sessionId: subagent.parentId,
    messageId: '',
    id: subagent.sessionId,
    status: event.type === 'SUBAGENT_ERROR' ? 'failed' : 'completed',
    result: text(event.result) ?? JSON.stringify(event.result ?? undefined),
    error: text(event.message),
  });
}
