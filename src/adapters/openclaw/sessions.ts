import type { EventOf } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import type { TranscriptMessage } from '../../model/records.js';
import { number, object, objects, text } from '../shared/read.js';
import { blocksOf, isFile, textOf, toFile } from './blocks.js';

/** Keys read `agent:AGENT:NAME`. */
export const agentOf = (sessionKey: string): string | undefined => /^agent:([^:]+):/.exec(sessionKey)?.[1];

export const modelId = (provider: unknown, model: unknown): string | undefined =>
  text(provider) && text(model) ? `${text(provider)}/${text(model)}` : text(model);

export const isRoot = (info: JsonObject): boolean => !info.spawnedBy && !info.isBackground && !info.archived;

export const toSessionUpdate = (info: JsonObject): EventOf<'session.update'> => ({
  type: 'session.update',
  title: text(info.label ?? info.displayName ?? info.derivedTitle),
  preview: text(info.lastMessagePreview),
  createdAt: number(info.createdAt),
  updatedAt: number(info.updatedAt),
  agent: agentOf(text(info.key) ?? ''),
  model: modelId(info.modelProvider, info.model),
  thinkingLevel: text(info.thinkingLevel),
});

/** The key that a prompt was sent with, which is the id of its message and of its run. */
export const promptKey = (row: JsonObject): string | undefined => text(row.idempotencyKey)?.replace(/:user$/, '');

/** A user's row, with the part ids that the prompt had when it was sent, so that its files keep their previews. */
export function toPrompt(id: string, row: JsonObject): TranscriptMessage {
  const said = textOf(row);
  const task = /^\[Subagent Context\].*?\n\[Subagent Task\]\n+(.*?)(\n+Begin\. [^\n]*)?$/s.exec(said)?.[1];
  const files = [...objects(object(row.__openclaw).media), ...blocksOf(row).filter(isFile)].map(toFile);
  const origin = object(row.provenance).kind;
  return {
    id,
    role: 'user',
    createdAt: number(row.timestamp),
    hidden: (!task && (origin === 'inter_session' || origin === 'internal_system')) || undefined,
    parts: [
      { id: 'text', type: 'text', text: task ?? said },
      ...files.map(
        ({ name, mediaType, size, url }, index) =>
          ({ id: `file:${index}`, type: 'file', name, mediaType, size, url }) as const,
      ),
    ],
  };
}
