import type { Json, JsonObject } from '../../model/json.js';
import type { Question } from '../../model/requests.js';
import { list, number, object, objects, parseJson, text, texts } from '../shared/read.js';

const asText = (value: Json): string => text(value) ?? JSON.stringify(value);

function choicesOf(schema: JsonObject): { value: Json; label: string }[] {
  const own = schema.type === 'array' ? object(schema.items) : schema;
  const titled = objects(own.oneOf ?? own.anyOf).filter((choice) => choice.const !== undefined);
  return [
    ...list(own.enum).map((value) => ({ value, label: asText(value) })),
    ...titled.map((choice) => ({ value: choice.const!, label: text(choice.title) ?? asText(choice.const!) })),
  ];
}

const isNumeric = ({ type }: JsonObject): boolean => type === 'number' || type === 'integer';
const isStructured = ({ type }: JsonObject): boolean => type === 'object' || type === 'array';

function toQuestion(schema: JsonObject, name: string, optional: boolean): Question {
  const common = { text: text(schema.title) ?? name, description: text(schema.description), optional };
  const options = choicesOf(schema).map(({ value, label }) => ({ id: asText(value), label }));
  if (options.length) return { ...common, options, type: schema.type === 'array' ? 'multiple' : 'single' };
  if (schema.type === 'boolean') return { ...common, type: 'switch' };
  if (isNumeric(schema)) return { ...common, type: 'number', min: number(schema.minimum), max: number(schema.maximum) };
  if (schema.format === 'password' || schema.writeOnly) return { ...common, type: 'text', secret: true };
  if (schema.format === 'date') return { ...common, type: 'date' };
  return { ...common, placeholder: isStructured(schema) ? 'JSON' : undefined };
}

function toValue(schema: JsonObject, name: string, answer: readonly string[] = []): Json | undefined {
  const [first] = answer;
  if (first === undefined) return undefined;
  const choices = choicesOf(schema);
  const chosen = answer.map((id) => choices.find(({ value }) => asText(value) === id)?.value ?? id);
  if (choices.length) return schema.type === 'array' ? chosen : chosen[0];
  if (schema.type === 'boolean') return first === 'true';
  if (schema.type === 'integer' && !Number.isInteger(Number(first))) throw new Error(`${name} must be a whole number.`);
  if (isNumeric(schema)) return Number(first);
  const value = isStructured(schema) ? parseJson(first) : first;
  if (value === undefined) throw new Error(`${name} must be JSON.`);
  return value;
}

export const fieldsOf = (schema: JsonObject): [string, JsonObject][] =>
  Object.entries(object(schema.properties)).map(([name, field]) => [name, object(field)]);

/** A question for each property of a JSON Schema, or one for a schema that has none. */
export function toQuestions(schema: JsonObject, prompt: string): Question[] {
  const [fields, needed] = [fieldsOf(schema), texts(schema.required)];
  if (!fields.length) return [toQuestion({ ...schema, title: prompt }, prompt, false)];
  return fields.map(([name, field]) => toQuestion(field, name, !needed.includes(name)));
}

export function toPayload(schema: JsonObject, answers: readonly (readonly string[])[]): Json | undefined {
  const fields = fieldsOf(schema);
  if (!fields.length) return toValue(schema, 'The answer', answers[0]);
  return Object.fromEntries(fields.map(([name, field], index) => [name, toValue(field, `"${name}"`, answers[index])]));
}
