import type { JsonObject } from './json.js';

/** Of a tree linked by `id` and `parentId`, the entries that lead to `leafId`, root first. */
export function branchOf(entries: readonly JsonObject[], leafId: unknown = entries.at(-1)?.id): JsonObject[] {
  const byId = new Map<unknown, JsonObject>(entries.map((entry) => [entry.id, entry]));
  const branch: JsonObject[] = [];
  for (let entry = byId.get(leafId); entry; entry = byId.get(entry.parentId)) {
    branch.push(entry);
    byId.delete(entry.id);
  }
  return branch.reverse();
}
