import type { JsonObject } from '../../model/json.js';
import type { Wait } from '../shared/client-owned/protocol.js';
import { object, required, text, texts } from '../shared/read.js';
import { inputOf } from './display.js';
import { fieldsOf, toPayload, toQuestions } from './schema-form.js';
import type { WireCall } from './wire.js';

/** The property for which `true` can only mean yes. With any other name the user gets a form, and sees that name. */
export function approvalField(schema: JsonObject): string | undefined {
  const [name] =
    fieldsOf(schema).find(
      ([key, { type }]) => type === 'boolean' && /^(approve|accept|confirm|allow)(e?d)?$/.test(key),
    ) ?? [];
  return texts(schema.required).every((key) => key === name) ? name : undefined;
}

const acceptsReason = (schema: JsonObject): boolean => object(object(schema.properties).reason).type === 'string';

export function toWait(interrupt: JsonObject, call: WireCall | undefined, sessionId: string): Wait {
  const id = required(interrupt, 'id');
  const schema = object(interrupt.responseSchema);
  const callId = text(interrupt.toolCallId);
  const title = text(interrupt.message) ?? text(interrupt.reason) ?? id;
  const request = { id, callId, expiresAt: Date.parse(text(interrupt.expiresAt) ?? '') || undefined };
  const wait = { id, sessionId, detail: schema };
  const isPlain = !Object.keys(schema).length;
  const isApproval =
    (isPlain && (!!callId || interrupt.reason === 'confirmation')) ||
    (!!callId && schema.type === 'boolean') ||
    (!!approvalField(schema) && (!!callId || fieldsOf(schema).length === 1));
  if (!isApproval) {
    const questions = toQuestions(schema, title);
    return { ...wait, question: { ...request, questions, title: fieldsOf(schema).length ? title : undefined } };
  }
  const command = call && text(object(inputOf(call)).command);
  const tool = call?.function.name;
  // This reason is a code, and without a title the panel names the tool in the reader's language.
  const heading = tool && title === 'tool_call' ? undefined : title;
  return { ...wait, approval: { ...request, title: heading, tool, command, acceptsReason: acceptsReason(schema) } };
}

export function toResume({ id: interruptId, detail, approval, reply = {} }: Wait): JsonObject {
  const schema = object(detail);
  const { approved, reason, answers } = reply;
  const cancelled = { interruptId, status: 'cancelled' };
  if (!approval) return answers ? { interruptId, status: 'resolved', payload: toPayload(schema, answers) } : cancelled;
  // With no schema, a backend may read any `resolved` as a yes.
  if (approved === undefined || (!approved && !Object.keys(schema).length)) return cancelled;
  const payload = {
    [approvalField(schema) ?? 'approved']: approved,
    reason: acceptsReason(schema) ? reason : undefined,
  };
  return { interruptId, status: 'resolved', payload: schema.type === 'boolean' ? approved : payload };
}
