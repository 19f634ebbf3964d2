import type { EventFields } from '../../model/events.js';
import { isObject, type JsonObject } from '../../model/json.js';
import type { ToolCall, ToolStatus } from '../../model/parts.js';
import type { Approval } from '../../model/requests.js';
import type { ContextUsage, Usage } from '../../model/usage.js';
import { number, object, required, text } from '../shared/read.js';
import type { NetaclawNames } from './names.js';

export const TODO_TOOL = 'todo';

/** Ids may be database keys. */
export const readId = (value: unknown): string | undefined => text(value) || number(value)?.toString();

export const readTime = (value: unknown): number | undefined => number(value) ?? number(Date.parse(text(value) ?? ''));

export const firstText = (record: JsonObject, fields: readonly string[]): string | undefined =>
  fields.map((field) => text(record[field])).find((value) => value !== undefined);

/** Usage in any of its three shapes. */
export function toUsage(value: unknown): Usage | undefined {
  const outer = object(value);
  const counts = isObject(outer.total) ? { ...outer.total, ...outer, total: outer.total.total } : outer;
  const input = number(counts.inputTokens ?? counts.input);
  const output = number(counts.outputTokens ?? counts.output);
  const total = number(counts.totalTokens ?? counts.total);
  if ((input ?? output ?? total) === undefined) return undefined;
  const unsplit = (total ?? 0) - (input ?? 0) - (output ?? 0);
  return { input, output, other: unsplit > 0 ? unsplit : undefined, calls: number(counts.apiCalls) ?? 1 };
}

/** NetaClaw counts the history twice and the output not at all, so its figure is rough unless the server says not. */
export const toContext = (value: unknown): ContextUsage | undefined =>
  isObject(value)
    ? { used: number(value.usedTokens), max: number(value.maxTokens), estimated: value.estimated !== false }
    : undefined;

const skillStatuses = new Map<unknown, ToolStatus>([
  ['running', 'running'],
  ['done', 'completed'],
  ['error', 'error'],
]);

export function toSkill(record: JsonObject, usual: ToolStatus): ToolCall {
  const status = skillStatuses.get(record.status) ?? usual;
  const error = status === 'error' ? text(record.result) : undefined;
  const tokens = toUsage(record.tokens);
  return {
    name: required(record, 'name'),
    status,
    label: text(record.label),
    percent: number(record.percent),
    step: readId(record.step),
    detail: text(record.detail),
    input: record.input,
    output: error ? undefined : record.result,
    error,
    tokens: tokens ? (tokens.input ?? 0) + (tokens.output ?? 0) + (tokens.other ?? 0) : number(record.tokens),
  };
}

/** A call of the todo tool that went well is told by its list, and would otherwise be told twice. */
export const isToldByTodos = ({ name, status }: ToolCall): boolean => name === TODO_TOOL && status !== 'error';

export const TODO_CALL = { name: TODO_TOOL, status: 'completed', hidden: true } as const;

export const toApproval = (record: JsonObject): Approval => ({
  id: required(record, 'id'),
  title: text(record.title),
  command: text(record.command),
});

export function toSessionInfo(record: JsonObject, names: NetaclawNames): EventFields['session.update'] {
  const { completed, total } = object(record.todoSummary);
  return {
    title: text(record[names.titleField]),
    agent: readId(record[names.agentField]),
    thinkingLevel: text(record.thinkLevel),
    preview: text(record.lastMessage),
    createdAt: readTime(record.createdAt),
    updatedAt: readTime(record.updatedAt),
    todoProgress: typeof total === 'number' ? { completed: number(completed) ?? 0, total } : undefined,
  };
}
