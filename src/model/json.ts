export type Json = string | number | boolean | null | readonly Json[] | JsonObject;
export type JsonObject = { readonly [key: string]: Json | undefined };

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, i) => equal(item, b[i]));
  return isObject(a) && isObject(b) && Object.keys({ ...a, ...b }).every((key) => equal(a[key], b[key]));
}

/** `record` with the defined fields of `changes`, or `record` itself if they change nothing. */
export function patch<T extends object>(record: T, changes: Partial<T>): T {
  let result = record;
  for (const key of Object.keys(changes) as (keyof T)[]) {
    const value = changes[key];
    if (value !== undefined && !equal(value, record[key])) result = { ...result, [key]: value };
  }
  return result;
}

/** A copy of `record` without `keys`. */
export function omit<T extends object, Key extends keyof T>(record: T, ...keys: Key[]): Omit<T, Key> {
  const copy = { ...record };
  for (const key of keys) delete copy[key];
  return copy;
}
