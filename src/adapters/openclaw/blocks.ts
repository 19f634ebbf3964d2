import type { JsonObject } from '../../model/json.js';
import type { FileInfo } from '../../model/parts.js';
import { number, object, objects, text } from '../shared/read.js';

// Content blocks. Current Gateways use pi's spelling, and older ones also Anthropic's.

export const blocksOf = ({ content }: JsonObject): JsonObject[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : objects(content);

export const isCall = ({ type }: JsonObject): boolean => type === 'toolCall' || type === 'tool_use';

export const isResult = ({ type }: JsonObject): boolean => type === 'toolResult' || type === 'tool_result';

export const isFile = ({ type }: JsonObject): boolean =>
  ['image', 'file', 'document', 'audio', 'video', 'attachment'].includes(text(type) ?? '');

export const textOf = (message: JsonObject, separator = '\n\n'): string =>
  blocksOf(message)
    .flatMap((block) => (block.type === 'text' && text(block.text)) || [])
    .join(separator);

/** A file, and the id by which the Gateway gives out its bytes if it has left them out. */
export function toFile(block: JsonObject): FileInfo & { artifactId?: string } {
  const file = { ...block, ...object(block.attachment), ...object(block.source) };
  const mediaType = text(file.mimeType ?? file.media_type ?? file.contentType);
  const [data, url] = [text(file.data), text(file.url)];
  return {
    name: text(file.fileName ?? file.label ?? file.alt ?? file.name),
    mediaType,
    size: number(file.sizeBytes ?? file.bytes),
    // `media:` addresses and paths mean something only to the Gateway.
    url: data
      ? `data:${mediaType ?? 'application/octet-stream'};base64,${data}`
      : url?.match(/^(https?|data):.*/s)?.[0],
    artifactId: text(file.artifactId),
  };
}
