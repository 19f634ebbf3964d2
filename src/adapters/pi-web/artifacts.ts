import type { AgentEvent } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import type { Artifact } from '../../model/workspace.js';
import { toTime } from '../pi/messages.js';
import { number, object, parseJson, required, text } from '../shared/read.js';

/** The server's id is that of the tool call, which may have made several files. */
export function toArtifact(source: JsonObject): AgentEvent {
  const [callId, path] = [required(source, 'id'), text(source.path)];
  return {
    type: 'artifact.update',
    id: `${callId}:${path ?? text(source.name) ?? ''}`,
    callId,
    path,
    name: text(source.name),
    mediaType: text(source.mimeType),
    size: number(source.size),
    tool: text(source.sourceTool),
    createdAt: toTime(source.createdAt),
    updatedAt: toTime(source.modifiedAt),
    previewable: typeof source.previewable === 'boolean' ? source.previewable : undefined,
  };
}

/** The reply is the file itself, or JSON with `content` and perhaps `encoding: "base64"`. */
export async function toContent(reply: Blob, { size, mediaType, name }: Artifact, sharesId: boolean): Promise<Blob> {
  const mayWrap = reply.type.includes('json') && reply.size !== size;
  const { content, encoding } = object(mayWrap && parseJson(await reply.text()));
  const decode = (source: string): BlobPart =>
    encoding === 'base64' ? Uint8Array.from(atob(source), (c) => c.charCodeAt(0)) : source;
  const file = new Blob([typeof content === 'string' ? decode(content) : reply], { type: mediaType ?? reply.type });
  if (sharesId && size !== undefined && file.size !== size) {
    throw new AgentError('malformed', `"${name}" shares its id with another file, and the server sent other content.`);
  }
  return file;
}
