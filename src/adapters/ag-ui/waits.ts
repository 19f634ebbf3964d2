import type { JsonObject } from '../../model/json.js';
import type { Wait } from '../shared/client-owned/protocol.js';
import { findTool, type ClientTools } from '../shared/client-tools.js';
import { objects, text, texts } from '../shared/read.js';
import { inputOf, type Display } from './display.js';
import { toWait } from './interrupts.js';
import { findCall, findResult, type Wire } from './wire.js';

/** The interrupts and client tools that a run has ended on. `open` are the calls that it gave no result for. */
export function waitsOf(
  outcome: JsonObject,
  open: readonly string[],
  { messages }: Wire,
  display: Display,
  tools?: ClientTools,
): Wait[] {
  const interrupts = objects(outcome.interrupts);
  const asked = interrupts.map((interrupt) => {
    const found = findCall(messages, text(interrupt.toolCallId));
    const session = display.sessionOf(found?.owner.subagentRunId ?? interrupt.subagentRunId);
    return toWait(interrupt, found?.call, session.id);
  });
  const pending = texts(outcome.pendingToolCallIds);
  const calls = [...new Set([...pending, ...open])].flatMap((id): Wait | [] => {
    const found = findCall(messages, id);
    // A call that the user is asked about must not run meanwhile.
    const isAsked = interrupts.some(({ toolCallId }) => toolCallId === id);
    if (!found || findResult(messages, found) >= 0 || isAsked) return [];
    const { name } = found.call.function;
    if (!pending.includes(id) && !findTool(tools, name)) return [];
    const input = inputOf(found.call);
    const reply = input === undefined ? { error: 'The arguments are not JSON.' } : undefined;
    return { id, sessionId: display.placeOf(found.owner).sessionId, call: { name, input: input ?? null }, reply };
  });
  return [...asked, ...calls];
}
