import type { Json, JsonObject } from '../../model/json.js';
import type { Question, QuestionOption } from '../../model/requests.js';
import { number, object, objects, text, texts } from '../shared/read.js';

// The form that an MCP server asks for, as a flat JSON Schema.

export const fieldsOf = (params: JsonObject): [string, JsonObject][] =>
  Object.entries(object(object(params.requestedSchema).properties)).map(([name, field]) => [name, object(field)]);

const toOptions = ({ enum: values, enumNames, oneOf, anyOf }: JsonObject): QuestionOption[] => [
  ...texts(values).map((id, index) => ({ id, label: texts(enumNames)[index] ?? id })),
  ...objects(oneOf ?? anyOf).map((option) => ({ id: text(option.const), label: text(option.title) ?? '' })),
];

function typeOf({ type, format }: JsonObject, hasOptions: boolean): Question['type'] {
  if (hasOptions) return type === 'array' ? 'multiple' : 'single';
  if (type === 'number' || type === 'integer') return 'number';
  return type === 'boolean' ? 'switch' : format === 'date' ? 'date' : 'text';
}

export const toFormQuestions = (params: JsonObject): Question[] =>
  fieldsOf(params).map(([id, field]) => {
    const options = toOptions(field.type === 'array' ? object(field.items) : field);
    return {
      id,
      text: text(field.title) ?? id,
      description: text(field.description),
      type: typeOf(field, options.length > 0),
      options: options.length ? options : undefined,
      optional: !texts(object(params.requestedSchema).required).includes(id),
      min: number(field.minimum),
      max: number(field.maximum),
    };
  });

function toValue({ type }: JsonObject, answer: readonly string[]): Json | undefined {
  if (type === 'array') return answer;
  if (type === 'boolean') return answer[0] === 'true';
  return type === 'number' || type === 'integer' ? Number(answer[0]) : answer[0];
}

export const toFormContent = (params: JsonObject, answers: readonly (readonly string[])[]): JsonObject =>
  Object.fromEntries(
    fieldsOf(params).flatMap(([id, field], index) =>
      answers[index]?.length ? [[id, toValue(field, answers[index])]] : [],
    ),
  );
