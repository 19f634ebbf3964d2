import { isObject, type Json, type JsonObject } from '../../model/json.js';
import { AgentError } from '../../model/problem.js';

/** Whether a value from a page may pass. */
export type Check = (value: Json) => boolean;
export type Fields = Readonly<Record<string, Check>>;

export const object = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const objects = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.filter(isObject) : []);

export const isText: Check = (value) => typeof value === 'string';
export const isFlag: Check = (value) => typeof value === 'boolean';
export const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;

export const oneOf =
  (...allowed: Json[]): Check =>
  (value) =>
    allowed.includes(value);

export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

export const either =
  (...checks: Check[]): Check =>
  (value) =>
    checks.some((check) => check(value));

/** An object with no fields but these. Any of them may be absent. */
export const shape =
  (fields: Fields): Check =>
  (value) =>
    isObject(value) && strayField(value, fields) === undefined;

export const refusal = (what: string): AgentError =>
  new AgentError('forbidden', `The relay does not pass ${what.slice(0, 200)}.`);

const strayField = (record: JsonObject, fields: Fields): string | undefined =>
  Object.keys(record).find((name) => !Object.hasOwn(fields, name) || !fields[name]?.(record[name] ?? null));

/** Gives `record` back, or refuses it by the name of the first field that is unknown or fails its check. */
export function only(record: Json | undefined, fields: Fields): JsonObject {
  if (!isObject(record)) throw refusal('anything but an object here');
  const stray = strayField(record, fields);
  if (stray !== undefined) throw refusal(`this "${stray}"`);
  return record;
}

/** A table's entry for a method or command, which is refused if it has none. */
export function entryFor<Entry>(table: Readonly<Record<string, Entry>>, name: Json | undefined): Entry {
  if (typeof name === 'string' && Object.hasOwn(table, name)) return table[name] as Entry;
  throw refusal(JSON.stringify(name ?? null));
}

/** `undefined` unless `source` is a JSON object. */
export function parseObject(source: string): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(source);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
