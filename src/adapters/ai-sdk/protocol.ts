import { supply, type OutgoingMessage, type RunHandle } from '../../model/adapter.js';
import { LOST_FILE, NO_RESULT, type Protocol, type Wait } from '../shared/client-owned/protocol.js';
import { path } from '../shared/http.js';
import { object } from '../shared/read.js';
import type { AiSdkOptions } from './options.js';
import { Translator } from './translator.js';
import { isTool, type UiMessage, type UiPart, type Wire } from './wire.js';

function toUserMessage({ id, text, files = [] }: OutgoingMessage): UiMessage {
  const parts: UiPart[] = files.map(({ name, url, mediaType = 'application/octet-stream' }) => ({
    type: 'file',
    mediaType,
    url,
    filename: name,
  }));
  return { id, role: 'user', parts: text ? [...parts, { type: 'text', text }] : parts };
}

function applyReply(parts: readonly UiPart[], { id, call, reply = {} }: Wait): void {
  const part = parts.findLast(({ toolCallId, approval }) => (call ? toolCallId : object(approval).id) === id);
  if (!part || (!call && part.state !== 'approval-requested')) return;
  if (!call) {
    part.state = 'approval-responded';
    part.approval = { ...object(part.approval), approved: reply.approved === true, reason: reply.reason };
  } else if (reply.output === undefined) {
    Object.assign(part, { state: 'output-error', errorText: reply.error ?? NO_RESULT });
  } else {
    Object.assign(part, { state: 'output-available', output: reply.output });
  }
}

/** The SDK refuses a prompt that follows a call with no result, and an approval that is left must never run. */
function closeCall(part: UiPart): UiPart | [] {
  const { state, preliminary, approval, providerExecuted } = part;
  const hasEnded = typeof state === 'string' && state.startsWith('output-') && !preliminary;
  if (!isTool(part) || hasEnded) return part;
  if (approval && object(approval).approved !== true) {
    return { ...part, state: 'output-denied', approval: { ...object(approval), approved: false } };
  }
  if (state === 'input-streaming' || providerExecuted) return [];
  return { ...part, state: 'output-error', errorText: NO_RESULT, output: undefined, preliminary: undefined };
}

/** Notes where the next response goes: into the last message if that is the assistant's, and else after it. */
export function expectResponse(wire: Wire, { session }: RunHandle): void {
  const last = wire.messages.at(-1);
  if (last?.role !== 'assistant') return void (wire.response = { index: wire.messages.length });
  const shownAs = wire.response?.shownAs;
  const baseUsage = session.messages.get(shownAs)?.info.get().usage;
  wire.response = { index: wire.messages.length - 1, base: structuredClone(last), baseUsage, shownAs };
}

export const aiSdkProtocol = (options: AiSdkOptions = {}): Protocol<Wire> => ({
  regenerates: true,
  blank: () => ({ messages: [] }),
  extras: () => supply(options.body),
  read: (wire, run, save) => new Translator(wire, run, save, options),
  resumeRoute: (id) => (options.resume ? path`/${id}/stream` : undefined),

  compose(wire, { waits, prompt, regenerate }, run) {
    const last = wire.messages.at(-1);
    const answer = last?.role === 'assistant' ? last : undefined;
    for (const wait of waits) applyReply(answer?.parts ?? [], wait);
    if (answer && prompt) answer.parts = answer.parts.flatMap(closeCall);
    if (answer && (regenerate || !answer.parts.length)) wire.messages.pop();
    if (prompt) wire.messages.push(toUserMessage(prompt));
    expectResponse(wire, run);
    return {
      id: run.sessionId,
      messages: wire.messages.map((message) => ({
        ...message,
        parts: message.parts.map((part) => (part.type === 'file' && !part.url ? LOST_FILE : part)),
      })),
      trigger: regenerate ? 'regenerate-message' : 'submit-message',
      messageId: prompt ? undefined : answer?.id,
    };
  },
});
