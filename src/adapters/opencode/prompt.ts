import type { OutgoingMessage } from '../../model/adapter.js';
import type { JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';
import type { Choices } from '../../model/workspace.js';

export function toModel(model: string): JsonObject {
  const [, providerID, modelID] = /^(.+?)\/(.+)$/.exec(model) ?? [];
  // The server would take it, fail later, and keep it as the session's model.
  if (!modelID) throw new AgentError('configuration', '"model" must read provider/model.');
  return { providerID, modelID };
}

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
    parts: [
      ...(text ? [{ type: 'text', text }] : []),
      ...files.map(({ name, mediaType, url }) => ({
        type: 'file',
        filename: name,
        mime: mediaType ?? 'text/plain',
        url,
      })),
    ],
  };
}
