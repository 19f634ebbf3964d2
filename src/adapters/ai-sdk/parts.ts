import type { PartUpdate, ToolStatus } from '../../model/parts.js';
import { object, text } from '../shared/read.js';
import { isTool, toolName, type UiPart } from './wire.js';

function toolStatus({ state, preliminary, approval }: UiPart): ToolStatus {
  if (state === 'output-denied' || object(approval).approved === false) return 'denied';
  if (state === 'output-error') return 'error';
  if (state === 'output-available') return preliminary ? 'running' : 'completed';
  return state === 'input-streaming' ? 'pending' : 'running';
}

/** How a part is shown, if it is. `id` is its place in the message, since the ids on the wire recur. */
export function toPart(part: UiPart, id: string): PartUpdate | undefined {
  const { type } = part;
  if (type === 'text' || type === 'reasoning') return { id, type, text: text(part.text) ?? '', streaming: false };
  if (type === 'file' || type === 'reasoning-file') {
    return { id, type: 'file', name: text(part.filename), mediaType: text(part.mediaType), url: text(part.url) };
  }
  if (type.startsWith('source-')) {
    return { id, type: 'source', title: text(part.title ?? part.filename), url: text(part.url) };
  }
  if (type.startsWith('data-')) return { id, type: 'data', name: type.slice('data-'.length), data: part.data ?? null };
  if (!isTool(part)) return undefined;
  return {
    id,
    type: 'tool',
    callId: text(part.toolCallId),
    name: toolName(part),
    label: text(part.title),
    status: toolStatus(part),
    input: part.input,
    inputText: text(part.rawInput),
    output: part.output,
    error: text(part.errorText),
  };
}
