import type { JsonObject } from '../../model/json.js';
import type { Wait } from '../shared/client-owned/protocol.js';
import { object, required, text } from '../shared/read.js';
import { isTool, pick, toolName, type UiPart } from './wire.js';

export const stepStart = (parts: readonly UiPart[]): number =>
  parts.findLastIndex(({ type }) => type === 'step-start') + 1;

/** The place of the part that a chunk is about. Input starts a part, unless this step has that call already. */
function locate(parts: UiPart[], chunk: JsonObject): number {
  const byApproval = chunk.type === 'tool-approval-response';
  const id = required(chunk, byApproval ? 'approvalId' : 'toolCallId');
  const mayStart = chunk.toolName !== undefined;
  const isIt = (part?: UiPart): boolean => (byApproval ? object(part?.approval).id : part?.toolCallId) === id;
  const index = parts.findLastIndex((part) => isIt(part) || (mayStart && part.type === 'step-start'));
  if (mayStart && !isIt(parts[index])) {
    const name = required(chunk, 'toolName');
    const kind = chunk.dynamic ? { type: 'dynamic-tool', toolName: name } : { type: `tool-${name}` };
    return parts.push({ ...kind, toolCallId: id }) - 1;
  }
  if (index < 0) throw new TypeError(`"${id}" belongs to no tool call`);
  return index;
}

const noInputText = { rawInput: undefined, inputEncoding: undefined };

const changes = new Map<string, (chunk: JsonObject, part: UiPart) => JsonObject>(
  Object.entries({
    'tool-input-start': (chunk) => ({ state: 'input-streaming', rawInput: undefined, ...pick(chunk, 'inputEncoding') }),
    'tool-input-delta': (chunk, part) => ({
      rawInput: (text(part.rawInput) ?? '') + required(chunk, 'inputTextDelta'),
    }),
    'tool-input-available': ({ input }) => ({ ...noInputText, state: 'input-available', input }),
    'tool-input-error': ({ input, errorText }) => ({ ...noInputText, state: 'output-error', input, errorText }),
    'tool-approval-request': (chunk) => ({
      state: 'approval-requested',
      approval: {
        id: required(chunk, 'approvalId'),
        descriptor: chunk.approvalDescriptor,
        requestReason: chunk.reason,
        ...pick(chunk, 'inputSchemaInput', 'isAutomatic', 'signature'),
      },
    }),
    'tool-approval-response': (chunk, part) => ({
      state: 'approval-responded',
      approval: { ...object(part.approval), ...pick(chunk, 'approved', 'reason') },
    }),
    'tool-output-available': ({ output, preliminary }) => ({ state: 'output-available', output, preliminary }),
    'tool-output-error': ({ errorText }) => ({
      state: 'output-error',
      errorText,
      output: undefined,
      preliminary: undefined,
    }),
    'tool-output-denied': () => ({ state: 'output-denied' }),
  } satisfies Record<string, (chunk: JsonObject, part: UiPart) => JsonObject>),
);

export const isToolChunk = (type: string): boolean => changes.has(type);

/** Applies a tool chunk, and gives the place of its part. */
export function applyToolChunk(parts: UiPart[], type: string, chunk: JsonObject): number {
  const index = locate(parts, chunk);
  const part = parts[index]!;
  Object.assign(part, changes.get(type)!(chunk, part), pick(chunk, 'title', 'toolMetadata', 'providerExecuted'));
  const hasResult = part.state === 'output-available' || part.state === 'output-error';
  if (chunk.providerMetadata)
    part[hasResult ? 'resultProviderMetadata' : 'callProviderMetadata'] = chunk.providerMetadata;
  return index;
}

/** The approvals and client tools that a message has ended on. */
export function waitsIn(parts: readonly UiPart[]): Wait[] {
  const lastStep = stepStart(parts);
  const inBackground = parts.flatMap(({ runningToolResults }) => runningToolResults ?? []).map(object);
  return parts.flatMap((part, index): Wait | [] => {
    if (!isTool(part)) return [];
    const [callId, name, approval] = [required(part, 'toolCallId'), toolName(part), object(part.approval)];
    if (part.state === 'approval-requested' && !approval.isAutomatic) {
      const id = required(approval, 'id');
      const title = text(approval.requestReason ?? part.title);
      const command = text(object(part.input).command);
      return { id, approval: { id, callId, tool: name, title, command, acceptsReason: true } };
    }
    const isOurs = !part.providerExecuted && !inBackground.some(({ toolCallId }) => toolCallId === callId);
    const isDue = part.state === 'input-available' && index >= lastStep && isOurs;
    return isDue ? { id: callId, call: { name, input: part.input ?? null } } : [];
  });
}
