import { supply } from '../../model/adapter.js';
import { createId } from '../../model/id.js';
import type { Json } from '../../model/json.js';
import { LOST_FILE, NO_RESULT, type Protocol, type Wait } from '../shared/client-owned/protocol.js';
import { object, text } from '../shared/read.js';
import { inputOf } from './display.js';
import { toResume } from './interrupts.js';
import type { AgUiOptions } from './options.js';
import { sharedState, Translator } from './translator.js';
import {
  findCall,
  findResult,
  placeResult,
  toUserMessage,
  type Wire,
  type WireCall,
  type WireMessage,
} from './wire.js';

function toResult({ id: toolCallId, reply = {} }: Wait, messages: readonly WireMessage[]): WireMessage {
  const error = reply.output === undefined ? (reply.error ?? NO_RESULT) : undefined;
  const content = error ?? text(reply.output) ?? JSON.stringify(reply.output);
  const subagentRunId = findCall(messages, toolCallId)?.owner.subagentRunId;
  return { id: createId('msg'), role: 'tool', toolCallId, content, error, subagentRunId };
}

/** Leaves out the calls whose arguments a stop or a cut has left unfinished, since `arguments` must be JSON. */
function dropCutCalls(messages: readonly WireMessage[]): WireMessage[] {
  return messages.flatMap((owner, index) => {
    const isCut = (call: WireCall): boolean =>
      inputOf(call) === undefined && findResult(messages, { owner, call, index }) < 0;
    if (!owner.toolCalls?.some(isCut)) return owner;
    const whole = owner.toolCalls.filter((call) => !isCut(call));
    return whole.length || owner.content ? { ...owner, toolCalls: whole.length ? whole : undefined } : [];
  });
}

function nameLostFiles(message: WireMessage): WireMessage {
  const { content } = message;
  if (!Array.isArray(content)) return message;
  return {
    ...message,
    content: content.map((part: Json) => (object(object(part).source).value === '' ? LOST_FILE : part)),
  };
}

export const agUiProtocol = (options: AgUiOptions = {}): Protocol<Wire> => ({
  blank: () => ({ messages: [], subagents: [] }),
  read: (wire, run, save) => new Translator(wire, run, save, options),
  extras: async () => ({
    context: (await supply(options.context)) ?? [],
    forwardedProps: (await supply(options.forwardedProps)) ?? {},
  }),

  compose({ messages }, { waits, prompt }, run) {
    for (const wait of waits) if (wait.call) placeResult(messages, toResult(wait, messages));
    if (prompt) messages.push(toUserMessage(prompt));
    const resume = waits.filter(({ call }) => !call).map(toResume);
    return {
      threadId: run.sessionId,
      runId: createId('run'),
      protocolVersion: '1.0',
      state: sharedState(run, options),
      messages: dropCutCalls(messages)
        .filter(({ role }) => role !== 'activity')
        .map(nameLostFiles),
      tools: Object.entries(options.tools ?? {}).map(([name, { description = '', parameters }]) => ({
        name,
        description,
        parameters: parameters ?? { type: 'object', properties: {} },
      })),
      resume: resume.length ? resume : undefined,
    };
  },
});
