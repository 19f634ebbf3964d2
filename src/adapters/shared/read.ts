import { isObject, type Json, type JsonObject } from '../../model/json.js';

// Readers for JSON from a backend. A value of the wrong type reads as absent, or as empty.

export const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** No count is larger than the last time that a `Date` can hold, and a later time would throw when it is drawn. */
export const number = (value: unknown): number | undefined =>
  typeof value === 'number' && Math.abs(value) <= 8.64e15 ? value : undefined;

export const object = (value: unknown): JsonObject => (isObject(value) ? value : {});

export const list = (value: unknown): readonly Json[] => (Array.isArray(value) ? (value as Json[]) : []);

export const objects = (value: unknown): JsonObject[] => list(value).filter(isObject);

export const texts = (value: unknown): string[] => list(value).filter((item) => typeof item === 'string');

/** A field that a frame means nothing without, such as an id. */
export function required(record: JsonObject, field: string): string {
  const value = record[field];
  if (typeof value !== 'string') throw new TypeError(`"${field}" must be a string`);
  return value;
}

/** `undefined` if `source` is not JSON. The parser's own error is dropped, since it quotes the source. */
export function parseJson(source: string): Json | undefined {
  try {
    return JSON.parse(source) as Json;
  } catch {
    return undefined;
  }
}
