import type { OutgoingMessage } from '../../model/adapter.js';
import type { Json, JsonObject } from '../../model/json.js';
import type { FileInfo } from '../../model/parts.js';
import { object, required } from '../shared/read.js';

type Annotated = { metadata?: JsonObject; encryptedValue?: string };

export type WireCall = Annotated & { id: string; type: 'function'; function: { name: string; arguments: string } };

export type WireMessage = Annotated & {
  id: string;
  role: string;
  content?: Json;
  name?: string;
  toolCalls?: WireCall[];
  toolCallId?: string;
  error?: string;
  activityType?: string;
  subagentRunId?: string;
};

export interface WireSubagent {
  readonly runId: string;
  readonly sessionId: string;
  /** The session that holds its card, if not the root. */
  readonly parentId?: string;
}

/** The conversation as the official client would hold it, and where each subagent is shown. */
export interface Wire {
  messages: WireMessage[];
  readonly subagents: WireSubagent[];
}

function readMessage(given: JsonObject): WireMessage {
  // Some servers write `null` for a field that is absent.
  const message: JsonObject = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
  const present = ['name', 'toolCallId', 'error', 'activityType', 'subagentRunId'].filter((field) => field in message);
  for (const field of ['id', 'role', ...present]) required(message, field);
  for (const call of readList(message.toolCalls ?? [], 'toolCalls')) {
    required(call, 'id');
    for (const field of ['name', 'arguments']) required(object(call.function), field);
  }
  return structuredClone(message) as WireMessage;
}

function readList(value: Json | undefined, field: string): JsonObject[] {
  if (!Array.isArray(value)) throw new TypeError(`"${field}" must be a list`);
  return value.map(object);
}

/** A server's list of messages. One that is wrong refuses them all, since the list is kept and posted back. */
export const readMessages = (messages: Json | undefined): WireMessage[] =>
  readList(messages, 'messages').map(readMessage);

export interface FoundCall {
  readonly owner: WireMessage;
  readonly call: WireCall;
  /** The place of `owner`. */
  readonly index: number;
}

/** The newest call with this id, among the messages before the place `end`. */
export function findCall(
  messages: readonly WireMessage[],
  id: string | undefined,
  end = messages.length,
): FoundCall | undefined {
  for (let index = end - 1; index >= 0; index--) {
    const owner = messages[index]!;
    const call = owner.toolCalls?.find((candidate) => candidate.id === id);
    if (call) return { owner, call, index };
  }
  return undefined;
}

export function findResult(messages: readonly WireMessage[], { call, index }: FoundCall): number {
  for (let place = index + 1; place < messages.length; place++)
    if (messages[place]!.toolCallId === call.id) return place;
  return -1;
}

/** Puts a result after the message that made the call and its earlier results, since models want them together. */
export function placeResult(messages: WireMessage[], result: WireMessage): void {
  const found = findCall(messages, result.toolCallId);
  if (!found) return void messages.push(result);
  const known = findResult(messages, found);
  if (known >= 0) return void (messages[known] = result);
  let place = found.index + 1;
  while (messages[place]?.role === 'tool') place++;
  messages.splice(place, 0, result);
}

function toContentPart({ url = '', mediaType: mimeType = 'application/octet-stream', name }: FileInfo): Json {
  const type = /^(image|audio|video)\//.exec(mimeType)?.[1] ?? 'document';
  const prefix = /^data:[^,]*;base64,/.exec(url)?.[0];
  const source = prefix ? { type: 'data', value: url.slice(prefix.length) } : { type: 'url', value: url };
  return { type, source: { ...source, mimeType }, metadata: name ? { filename: name } : undefined };
}

export const toUserMessage = ({ id, text, files }: OutgoingMessage): WireMessage => ({
  id,
  role: 'user',
  content: files?.length ? [...(text ? [{ type: 'text', text }] : []), ...files.map(toContentPart)] : text,
});
