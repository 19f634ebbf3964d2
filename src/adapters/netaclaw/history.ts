import { equal, type JsonObject } from '../../model/json.js';
import type { Part, ToolCall } from '../../model/parts.js';
import type { Message, Todo } from '../../model/records.js';
import { readRecord, todosIn, toolNameOf } from '../../model/todo-results.js';
import { addUsage, type ContextUsage } from '../../model/usage.js';
import { objects, text } from '../shared/read.js';
import { answerIdFor, firstTodoCall, partNamer } from './answer.js';
import type { NetaclawNames } from './names.js';
import { TODO_CALL, TODO_TOOL, isToldByTodos, readId, readTime, toContext, toSkill, toUsage } from './records.js';

export type StoredMessage = Message & { parts: Part[] };

export interface History {
  readonly messages: StoredMessage[];
  todos?: { todos: Todo[]; messageId: string; partId?: string };
  context?: ContextUsage;
}

const metadataOf = (row: JsonObject): JsonObject => readRecord(row.metadata) ?? {};

const skillsOf = (row: JsonObject): JsonObject[] =>
  objects(metadataOf(row).skillExecutions).filter(({ name }) => text(name));

/** A filter for records that an earlier message has shown: NetaClaw copies the session's whole list onto each. */
function freshSkills(): (records: JsonObject[]) => JsonObject[] {
  let before: JsonObject[] = [];
  return (records) => {
    const fresh = records.filter((record, index) => !equal(record, before[index]));
    if (records.length) before = records;
    return fresh;
  };
}

/** Rows in groups: a prompt alone, or all that answers it. */
function groupRows(rows: readonly JsonObject[]): JsonObject[][] {
  const groups: JsonObject[][] = [];
  for (const row of rows) {
    const last = groups.at(-1);
    if (row.role !== 'user' && row.role !== 'assistant' && row.role !== 'tool') continue;
    if (!last || row.role === 'user' || last[0]?.role === 'user') groups.push([row]);
    else last.push(row);
  }
  return groups;
}

function toPrompt(row: JsonObject, id: string, names: NetaclawNames): StoredMessage {
  const files = objects(metadataOf(row)[names.attachmentsField]).map((file, index): Part => ({
    id: `file:${index}`,
    type: 'file',
    name: text(file.name),
    mediaType: text(file.mediaType),
    url: text(file.url),
  }));
  const parts: Part[] = [{ id: 'text', type: 'text', text: text(row.content) ?? '' }, ...files];
  return { id, role: 'user', createdAt: readTime(row.createdAt), parts };
}

function addAnswer(history: History, rows: JsonObject[], id: string, fresh: ReturnType<typeof freshSkills>): void {
  const parts: Part[] = [];
  const nextId = partNamer(id);
  const addProse = (type: 'text' | 'reasoning', value: string | undefined): void => {
    if (value) parts.push({ id: nextId(type), type, text: value });
  };
  const addCall = (kind: string, call: ToolCall): void => void parts.push({ id: nextId(kind), type: 'tool', ...call });
  // A result may be stored twice: as a skill record, and as a row for the model.
  const recorded = new Set(rows.flatMap(skillsOf).map(({ name }) => name));
  let info: Message = { id, role: 'assistant', createdAt: readTime(rows[0]?.createdAt) };

  for (const row of rows) {
    const name = toolNameOf(row);
    const todos = todosIn(row, TODO_TOOL);
    if (todos) {
      addCall('todo', TODO_CALL);
      history.todos = { todos, messageId: id, partId: firstTodoCall(id) };
    } else if (name && name !== TODO_TOOL && !recorded.has(name)) {
      addCall('skill', { name, status: 'completed', output: row.content });
    }
    if (row.role === 'tool') continue;
    addProse('reasoning', text(row.thinking));
    for (const call of fresh(skillsOf(row)).map((record) => toSkill(record, 'completed'))) {
      if (!isToldByTodos(call)) addCall('skill', call);
    }
    addProse('text', text(row.content));
    const { tokenUsage, context, error, stopped } = metadataOf(row);
    history.context = toContext(context) ?? history.context;
    info = { ...info, usage: addUsage(info.usage, toUsage(tokenUsage)) };
    if (typeof error === 'string') info = { ...info, outcome: 'failed', error: { message: error } };
    else if (stopped === true) info = { ...info, outcome: 'cancelled' };
  }
  history.messages.push({ ...info, parts });
}

/** Stored rows as one message for each prompt and one for its answer. `nameOf` gives a prompt the id that it has here. */
export function readHistory(
  rows: readonly JsonObject[],
  names: NetaclawNames,
  nameOf: (id: string, text: string) => string,
): History {
  const history: History = { messages: [] };
  const fresh = freshSkills();
  groupRows(rows).forEach((group, index) => {
    const row = group[0]!;
    if (row.role !== 'user') return addAnswer(history, group, answerIdFor(history.messages.at(-1)?.id ?? ''), fresh);
    history.messages.push(toPrompt(row, nameOf(readId(row.id) ?? `row:${index}`, text(row.content) ?? ''), names));
  });
  return history;
}
