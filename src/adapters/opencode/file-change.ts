import type { JsonObject } from '../../model/json.js';
import type { FileChange } from '../../model/workspace.js';
import { number, required, text } from '../shared/read.js';

export const toFileChange = (diff: JsonObject): FileChange => ({
  path: required(diff, 'file'),
  diff: text(diff.patch) ?? '',
  status: (['added', 'modified', 'deleted'] as const).find((status) => status === diff.status),
  additions: number(diff.additions),
  deletions: number(diff.deletions),
});
