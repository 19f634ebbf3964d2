import { checkExport, ShapeError } from './exported-shape.js';
import type { ExportedSession } from './exported.js';
import { isObject, patch, type Json, type JsonObject } from './json.js';
import type { TranscriptMessage } from './records.js';
import type { Approval, QuestionRequest } from './requests.js';
import type { StoredConversation, StoredRecord } from './stored.js';

const isText = (value: unknown): value is string => typeof value === 'string';
const isTextOrAbsent = (value: unknown): boolean => value === undefined || isText(value);
const isListOf = (test: (item: Json) => boolean, value: unknown): boolean => Array.isArray(value) && value.every(test);
const listOf = (value: unknown): Json[] => (Array.isArray(value) ? (value as Json[]) : []);
const objectsOf = (value: unknown): JsonObject[] => listOf(value).filter(isObject);

const isKeptFile = (file: Json): boolean =>
  isObject(file) &&
  [file.id, file.name].every(isText) &&
  isTextOrAbsent(file.thumbnail) &&
  (file.info === undefined ||
    (isObject(file.info) && [file.info.name, file.info.mediaType, file.info.url].every(isTextOrAbsent)));

/** The entries of a session's memory whose readers rely on their shape. */
const memoryShapes: readonly [key: RegExp, test: (value: Json) => boolean][] = [
  [/^files$/, (value) => isListOf(isKeptFile, value)],
  [/^choices$/, (value) => isObject(value) && Object.values(value).every(isText)],
  [/^trace:folded$/, (value) => isListOf(isText, value)],
  [/^edit:/, (value) => isObject(value) && isText(value.text)],
  [/^(decision|selected|import):/, isText],
  [/:search$/, (value) => isText(value) || typeof value === 'boolean'],
  [
    /^adapter:thread$/,
    (value) =>
      isObject(value) &&
      isObject(value.wire) &&
      [value.wire.messages, value.waits].every((list) => isListOf(isObject, list)),
  ],
];

const entriesOf = (value: unknown): [string, Json][] =>
  listOf(value).filter((entry): entry is [string, Json] => Array.isArray(entry) && isText(entry[0]));

const memoryOf = (value: unknown): [string, Json][] =>
  entriesOf(value).filter(([key, entry]) => memoryShapes.find(([name]) => name.test(key))?.[1](entry) ?? true);

/** Removes the value at `path`, or if that is missing, the record that needs it. Says whether there was any. */
function drop(holder: unknown, [step, ...rest]: readonly string[]): boolean {
  const value = (holder as Record<string, unknown>)[step!];
  if (value === undefined) return false;
  if (rest.length && drop(value, rest)) return true;
  if (Array.isArray(holder)) holder.splice(Number(step), 1);
  else delete (holder as Record<string, unknown>)[step!];
  return true;
}

/** Those of a session's fields that an export could hold, without whatever in them is damaged. */
function mend(fields: Record<string, unknown>): ExportedSession {
  for (;;) {
    try {
      return checkExport(patch({ id: '', info: {}, messages: [], todos: [], children: [] }, fields));
    } catch (error) {
      if (!(error instanceof ShapeError) || !drop(fields, error.message.match(/\w+/g)!)) throw error;
    }
  }
}

const withoutNulls = (record: JsonObject): JsonObject =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => value !== null));

/** Keeps the fields that an export leaves out, as a host's own parts have them. */
function mendMessage(stored: JsonObject): TranscriptMessage[] {
  const { role, suggestions } = stored;
  const parts = objectsOf(stored.parts);
  const message = { ...stored, role: role === 'user' ? role : 'assistant', parts };
  // One by one, since each fault has all before it checked again.
  return mend({ messages: [message] }).messages.map((checked) => ({
    ...withoutNulls(message),
    ...checked,
    suggestions: Array.isArray(suggestions) ? suggestions.filter(isText) : undefined,
    parts: checked.parts.map((part, index) => ({ ...withoutNulls(parts[index]!), ...part })),
  }));
}

/** A request is not mended, as the user would then decide on a part of it. */
const isRequest = ({ id, callId, title, tool, command, diff, expiresAt }: JsonObject): boolean =>
  isText(id) &&
  [callId, title, tool, command, diff].every((text) => isTextOrAbsent(text ?? undefined)) &&
  typeof (expiresAt ?? 0) === 'number';

/** Without the fields that would make its event another one. */
const requestsOf = (value: unknown): JsonObject[] =>
  objectsOf(value).filter((request) => isRequest(request) && !('type' in request || 'sessionId' in request));

function conversationOf(data: JsonObject & { id: string }): StoredConversation {
  const { id, info, todos, todoPlace, context, total, artifacts, run } = data;
  const tasks = objectsOf(data.tasks).map((task) =>
    ['running', 'completed', 'failed'].includes(task.status as string) ? task : { ...task, status: 'stopped' },
  );
  const mended = mend({ info, todos, todoPlace, context, total, tasks, artifacts });
  const { shared, preview } = isObject(info) ? info : ({} as JsonObject);
  return {
    ...mended,
    id,
    info: { ...mended.info, shared, preview: isText(preview) ? preview : undefined },
    messages: objectsOf(data.messages).flatMap(mendMessage),
    run: run === 'running' || run === 'suspended' ? run : undefined,
    approvals: requestsOf(data.approvals) as unknown as Approval[],
    questions: requestsOf(data.questions).filter(({ questions }) =>
      isListOf(isObject, questions),
    ) as unknown as QuestionRequest[],
    memory: memoryOf(data.memory),
    children: objectsOf(data.children).filter(hasId).map(conversationOf),
  };
}

const hasId = (data: unknown): data is JsonObject & { id: string } => isObject(data) && isText(data.id);

/** All that can be used of a record in today's format. A damaged field costs no more than itself. */
export function salvageRecord({ kind, data }: JsonObject): StoredRecord | undefined {
  if (kind === 'preferences') return { kind, data: entriesOf(data) };
  if (!hasId(data)) return undefined;
  if (kind === 'conversation') return { kind, data: conversationOf(data) };
  const session = { id: data.id, isNew: data.isNew === true };
  if (kind === 'current') return { kind, data: session };
  if (kind !== 'view') return undefined;
  return { kind, data: { ...session, draft: isText(data.draft) ? data.draft : '', memory: memoryOf(data.memory) } };
}
