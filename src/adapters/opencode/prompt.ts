import type { OutgoingMessage } from '../../model/adapter.js';
import { textOfDataUrl } from '../../model/data-url.js';
import type { JsonObject } from '../../model/json.js';
import type { FileInfo } from '../../model/parts.js';
import { AgentError } from '../../model/problem.js';
import type { Choices } from '../../model/workspace.js';

export function toModel(model: string): JsonObject {
  const [, providerID, modelID] = /^(.+?)\/(.+)$/.exec(model) ?? [];
  // The server would take it, fail later, and keep it as the session's model.
  if (!modelID) throw new AgentError('configuration', '"model" must read provider/model.');
  return { providerID, modelID };
}

/**
 * The server reads out only `text/plain`, and hands any other type to the provider with every later prompt too. One
 * that the provider refuses would therefore end the session for good.
 */
function toMime({ name = 'file', url = '', mediaType }: FileInfo): string {
  if (!url.startsWith('data:')) return mediaType ?? 'text/plain';
  const type = mediaType ?? url.slice('data:'.length, url.search(/[;,]/));
  if (/^(image\/(?!svg)|application\/pdf$)/.test(type)) return type;
  if (textOfDataUrl(url) !== undefined) return 'text/plain';
  if (/^(audio|video)\//.test(type)) return type;
  throw new Error(`opencode takes images, PDF, audio, video and UTF-8 text, and "${name}" is none of these.`);
}

const toFilePart = (file: FileInfo): JsonObject => ({
  type: 'file',
  filename: file.name,
  mime: toMime(file),
  url: file.url,
});

/** The session's choices are sent again, since the server forgets an agent or a variant that a prompt leaves out. */
export function toPrompt(message: OutgoingMessage, session: Choices, defaults: Choices): JsonObject {
  const { id, text, files = [] } = message;
  const choose = (name: keyof Choices): string | undefined => message[name] ?? session[name] ?? defaults[name];
  const model = choose('model');
  return {
    messageID: id,
    agent: choose('agent'),
    variant: choose('thinkingLevel'),
    model: model ? toModel(model) : undefined,
    parts: [...(text ? [{ type: 'text', text }] : []), ...files.map(toFilePart)],
  };
}
