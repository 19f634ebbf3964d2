import { isObject, type Json, type JsonObject } from '../../model/json.js';
import type { Usage } from '../../model/usage.js';

export interface UiPart {
  type: string;
  [field: string]: Json | undefined;
}

export type UiMessage = { id: string; role: string; parts: UiPart[]; metadata?: Json };

/** The conversation as the SDK's own client would hold it. */
export interface Wire {
  messages: UiMessage[];
  /** The response being read, or else the last. */
  response?: {
    /** How many messages come before the one that it writes. */
    readonly index: number;
    /** That message as it was posted, if the response continues one. A replay starts from here. */
    readonly base?: UiMessage;
    readonly baseUsage?: Usage;
    /** The message's id on show, which stays when the server gives it another. */
    shownAs?: string;
  };
}

export const isTool = ({ type }: UiPart): boolean => type === 'dynamic-tool' || type.startsWith('tool-');

export const toolName = ({ type, toolName }: UiPart): string =>
  type === 'dynamic-tool' && typeof toolName === 'string' ? toolName : type.slice('tool-'.length);

/** The fields of `record` with these names that have a value. */
export const pick = (record: JsonObject, ...names: string[]): JsonObject =>
  Object.fromEntries(names.flatMap((name) => (record[name] === undefined ? [] : [[name, record[name]]])));

/** Objects merge at every depth, and anything else is replaced. */
export function mergeMetadata(base: Json | undefined, added: Json | undefined): Json | undefined {
  if (!isObject(base) || !isObject(added)) return added;
  const merged = Object.entries(added).map(([key, value]) => [key, mergeMetadata(base[key], value)] as const);
  return { ...base, ...Object.fromEntries(merged) };
}
