import type { JsonObject } from '../../model/json.js';
import type { FileChange } from '../../model/workspace.js';
import { object, required, text } from '../shared/read.js';

function wholeFileHunk(content: string, sign: '+' | '-'): string {
  if (!content) return '';
  const lines = content.replace(/\n$/, '').split('\n');
  const range = sign === '+' ? `-0,0 +1,${lines.length}` : `-1,${lines.length} +0,0`;
  return `@@ ${range} @@\n${lines.map((line) => `${sign}${line}\n`).join('')}`;
}

/** Codex gives an added or deleted file as its plain content, and an update as hunks with no file header. */
export function toFileChange(change: JsonObject): FileChange {
  const path = required(change, 'path');
  const body = text(change.diff) ?? '';
  const { type, move_path: moved } = object(change.kind);
  const patch = (from: string, to: string, hunks: string): string => `--- ${from}\n+++ ${to}\n${hunks}`;
  if (type === 'add') return { path, status: 'added', diff: patch('/dev/null', path, wholeFileHunk(body, '+')) };
  if (type === 'delete') return { path, status: 'deleted', diff: patch(path, '/dev/null', wholeFileHunk(body, '-')) };
  const target = text(moved) ?? path;
  const note = `\n\nMoved to: ${target}`;
  const hunks = moved && body.endsWith(note) ? body.slice(0, -note.length) : body;
  return { path: target, status: 'modified', diff: patch(path, target, hunks.replace(/[^\n]$/, '$&\n')) };
}
