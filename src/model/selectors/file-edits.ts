import { isObject, type Json } from '../json.js';
import type { ToolCall } from '../parts.js';
import { argument, patchOf, replacementsOf, type Replacement } from './arguments.js';
import { toolKind } from './tools.js';

/** What one call did to one file. */
export interface FileEdit {
  readonly path: string;
  /** The whole text, where the call wrote all of it. */
  readonly content?: string;
  /** The hunks of a patch. */
  readonly hunks?: string;
  readonly replacements?: readonly Replacement[];
  readonly created?: boolean;
  readonly deleted?: boolean;
  readonly movedFrom?: string;
}

const NO_FILE = '/dev/null';
const UNIFIED_HEADER = /^--- (.*)\r?\n\+\+\+ (.*)(?:\r?\n|$)(?=@@|--- |diff |$)/m;
const ENVELOPE_HEADER = /^\*\*\* (Add|Update|Delete) File: (.*)(?:\r?\n|$)(?:\*\*\* Move to: (.*)\r?\n)?/m;
const NOT_IN_HUNKS = /^[^ +\-@\\\r\n].*\r?\n?/gm;

export const normalPath = (path: string): string => path.replaceAll('\\', '/').replace(/(^|\/)(\.\/)+/g, '$1');

/** Whether two paths may name one file, since one of them may be relative to a folder that we do not know. */
export function mayBeSameFile(first: string, second: string): boolean {
  const [a, b] = [normalPath(first), normalPath(second)];
  const isAbsolute = (path: string): boolean => /^([a-z]:)?\//i.test(path);
  return a === b || (isAbsolute(a) !== isAbsolute(b) && (a.endsWith(`/${b}`) || b.endsWith(`/${a}`)));
}

function patchEdit(from: string, to: string, body: string): FileEdit {
  const hunks = body.replace(NOT_IN_HUNKS, '').replace(/[^\n]$/, '$&\n');
  if (to === NO_FILE) return { path: from, hunks, deleted: true };
  if (from !== NO_FILE) return { path: to, hunks, movedFrom: from === to ? undefined : from };
  const lines = hunks.split('\n').filter((line) => line.startsWith('+'));
  const text = lines.map((line) => `${line.slice(1)}\n`).join('');
  return { path: to, hunks, created: true, content: /^\\/m.test(hunks) ? text.slice(0, -1) : text };
}

/** The files of a unified diff, or of a patch in the `*** Begin Patch` form. */
function splitPatch(patch: string): FileEdit[] {
  const edits: FileEdit[] = [];
  const envelope = patch.split(ENVELOPE_HEADER);
  for (let index = 1; index < envelope.length; index += 4) {
    const [verb, path = '', target = path, body = ''] = envelope.slice(index, index + 4);
    edits.push(patchEdit(verb === 'Add' ? NO_FILE : path, verb === 'Delete' ? NO_FILE : target, body));
  }
  const unified = edits.length ? [] : patch.split(UNIFIED_HEADER);
  for (let index = 1; index < unified.length; index += 3) {
    const names = unified.slice(index, index + 2).map((name) => name.split('\t')[0]!);
    const isGit = names.every((name, side) => name === NO_FILE || name.startsWith(side ? 'b/' : 'a/'));
    const [from = '', to = ''] = isGit ? names.map((name) => name.replace(/^[ab]\//, '')) : names;
    edits.push(patchEdit(from, to, unified[index + 2]!));
  }
  return edits;
}

/** The input of a call that has ended. Arguments sent as JSON text are parsed. */
export function finalInput({ input, inputText }: ToolCall): Json | undefined {
  const given = input == null || (isObject(input) && !Object.keys(input).length) ? inputText : input;
  try {
    return typeof given === 'string' ? (JSON.parse(given) as Json) : given;
  } catch {
    return given;
  }
}

function readEdits(call: ToolCall): FileEdit[] {
  const kind = toolKind(call);
  if (kind !== 'edit' && kind !== 'write') return [];
  const input = finalInput(call);
  const path = argument(input, 'path');
  const patch: unknown = patchOf(call, input);
  const patched = typeof patch === 'string' ? splitPatch(patch) : [];
  if (!path || patched.length > 1) return patched;
  const [own = typeof patch === 'string' ? patchEdit(path, path, patch) : undefined] = patched;
  const replacements = replacementsOf(input);
  const created = call.created === true || own?.created;
  const whole = created && replacements.length === 1 && !replacements[0]!.before ? replacements[0]!.after : undefined;
  const content = (kind === 'write' ? argument(input, 'content') : whole) ?? own?.content;
  const movedFrom = own?.movedFrom && !mayBeSameFile(own.movedFrom, path) ? own.movedFrom : undefined;
  return [{ ...own, path, content, replacements, created, movedFrom }];
}

const known = new WeakMap<ToolCall, readonly FileEdit[]>();

/** What an edit, write or patch call says that it does. */
export function fileEditsOf(call: ToolCall): readonly FileEdit[] {
  if (!known.has(call)) known.set(call, readEdits(call));
  return known.get(call)!;
}
