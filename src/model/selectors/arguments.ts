import { isObject, type Json, type JsonObject } from '../json.js';
import type { FileInfo, ToolCall } from '../parts.js';

/** The usual names of each argument, in lower case and without separators. */
const spellings = {
  command: 'command cmd script commandline',
  path: 'filepath path file filename targetfile absolutepath notebookpath directory dir',
  pattern: 'pattern globpattern glob regex query q searchquery searchterm',
  url: 'url uri href link',
  before: 'oldstring oldtext oldstr oldcontent old before search',
  after: 'newstring newtext newstr newcontent new after replace',
  patch: 'patch patchtext diff unifieddiff',
  content: 'content contents filetext text',
  summary: 'question description skill name title prompt',
};

export type Argument = keyof typeof spellings;

/** A word of a command, quoted if the shell would otherwise split it. */
const quote = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The key under which `input` holds an argument, however it is spelt. */
export function keyOf(input: Json | undefined, name: Argument): string | undefined {
  if (!isObject(input)) return undefined;
  const isUsable = (value: unknown): boolean =>
    typeof value === 'string' ||
    (name === 'command' && Array.isArray(value) && value.every((word) => typeof word === 'string'));
  const usable = Object.keys(input).filter((key) => isUsable(input[key]));
  const keys = new Map(usable.map((key) => [key.toLowerCase().replace(/[_-]/g, ''), key]));
  return keys.get(spellings[name].split(' ').find((spelling) => keys.has(spelling)) ?? '');
}

export function argument(input: Json | undefined, name: Argument): string | undefined {
  const key = keyOf(input, name);
  if (key === undefined) return undefined;
  const value = (input as JsonObject)[key] as string | string[];
  return typeof value === 'string' ? value : value.map(quote).join(' ');
}

export interface Replacement {
  readonly before: string;
  readonly after: string;
  readonly everywhere?: boolean;
}

export function patchOf(call: ToolCall, input: Json | undefined): string | undefined {
  const { output } = call;
  const details = isObject(output) ? output.details : undefined;
  const given = [input, details, output].map((source) => argument(source, 'patch')).find(Boolean);
  // A patch tool may take the patch as its whole input.
  const whole = isObject(input) ? input.input : input;
  return call.diff || given || (typeof whole === 'string' && /^(@@|\*\*\* )/m.test(whole) ? whole : undefined);
}

export function replacementsOf(input: Json | undefined): Replacement[] {
  const edits = isObject(input) && Array.isArray(input.edits) ? (input.edits as Json[]) : [input];
  return edits.flatMap((edit) => {
    const [before, after] = [argument(edit, 'before'), argument(edit, 'after')];
    if (before === undefined && after === undefined) return [];
    const { replaceAll, replace_all } = edit as JsonObject;
    return { before: before ?? '', after: after ?? '', everywhere: (replaceAll ?? replace_all) === true };
  });
}

/** A file without the fields that have the wrong type. */
export const cleanFile = (file: object): FileInfo =>
  Object.fromEntries(
    Object.entries(file).filter(([key, value]) => typeof value === (key === 'size' ? 'number' : 'string')),
  );
