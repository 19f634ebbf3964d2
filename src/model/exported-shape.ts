import type { ExportedSession } from './exported.js';
import { isObject } from './json.js';

/** Its message is the path of the field that is wrong. */
export class ShapeError extends Error {}

/** Gives the value to keep, or throws. */
type Check = (value: unknown, path: string) => unknown;

const is =
  (test: (value: unknown) => boolean): Check =>
  (value, path) => {
    if (!test(value)) throw new ShapeError(path);
    return value;
  };

const text = is((value) => typeof value === 'string');
const number = is(Number.isFinite);
const flag = is((value) => typeof value === 'boolean');
const time = is((value) => typeof value === 'number' && !Number.isNaN(new Date(value).getTime()));
const anything: Check = (value) => value;
const oneOf = (...words: unknown[]) => is((value) => words.includes(value));
const list =
  (check: Check): Check =>
  (value, path) =>
    (is(Array.isArray)(value, path) as unknown[]).map((item, index) => check(item, `${path}[${index}]`));

type Fields = Record<string, Check>;

const all = (check: Check, names: string): Fields => Object.fromEntries(names.split(' ').map((name) => [name, check]));

/** Keeps only the fields that it names, so that none can pass for the `type` or `sessionId` of an event. */
const record =
  (required: Fields, optional: Fields = {}): Check =>
  (value, path) => {
    if (!isObject(value)) throw new ShapeError(path);
    const present = Object.entries(optional).filter(([name]) => value[name] != null);
    const fields = [...Object.entries(required), ...present];
    return Object.fromEntries(
      fields.map(([name, check]) => [name, check(value[name], path ? `${path}.${name}` : name)]),
    );
  };

const timed = all(time, 'startedAt endedAt');
const usage = record({}, all(number, 'input output reasoning cacheRead cacheWrite other cost calls'));
const file = { ...all(text, 'name mediaType url path'), size: number };
const prose = all(flag, 'streaming interrupted redacted');
const option = record({ label: text }, { ...all(text, 'id description'), recommended: flag });
const question = record(
  { text },
  {
    ...all(text, 'id header description type placeholder'),
    ...all(flag, 'allowCustom optional secret'),
    ...all(number, 'min max'),
    options: list(option),
  },
);

const partFields: Record<string, [required: Fields, optional?: Fields]> = {
  text: [{ text }, prose],
  reasoning: [{ text }, prose],
  tool: [
    all(text, 'name status'),
    {
      ...all(text, 'callId kind label title inputText error diff step detail decision'),
      ...all(number, 'exitCode matches outputLines percent tokens cost durationMs'),
      ...all(anything, 'input output'),
      created: flag,
      files: list(record({}, file)),
    },
  ],
  subagent: [
    { status: text },
    { ...all(text, 'label title nickname name role prompt path activity result error'), usage },
  ],
  question: [
    { questions: list(question), outcome: text },
    { ...all(text, 'title description submitLabel'), answers: list(list(text)) },
  ],
  file: [{}, file],
  source: [{}, all(text, 'title url')],
  retry: [
    { status: text, attempt: number },
    { maxAttempts: number, reason: text, retryAt: time },
  ],
  marker: [{ kind: text }, { ...all(text, 'title detail'), failed: flag }],
  data: [{ name: text, data: anything }],
};

const part: Check = (value, path) => {
  const type = isObject(value) && typeof value.type === 'string' ? value.type : '';
  const [required, optional] = Object.hasOwn(partFields, type) ? partFields[type]! : [];
  const known = { ...timed, hidden: flag, ...optional };
  const checked = record({ ...all(text, 'id type'), ...required }, known)(value, path) as object;
  // A host's own fields are for its renderers.
  const own = Object.entries(value as object).filter(([name]) => !Object.hasOwn(known, name));
  return { ...Object.fromEntries(own), ...checked };
};

const message = record(
  { id: text, role: oneOf('user', 'assistant'), parts: list(part) },
  {
    ...all(time, 'createdAt firstTokenAt completedAt'),
    ...all(text, 'model agent rating outcome'),
    error: record({ message: text }, { code: text, status: number }),
    hidden: flag,
    usage,
  },
);

const change = record(all(text, 'path diff'), { status: text, ...all(number, 'additions deletions') });
const info = record(
  {},
  { ...all(text, 'title model agent thinkingLevel'), ...all(time, 'createdAt updatedAt'), changes: list(change) },
);
const task = record(all(text, 'id status'), {
  ...all(text, 'callId description kind summary'),
  ...timed,
  phases: list(record({ title: text }, { status: text })),
  toolCalls: number,
  usage,
});
const artifact = record(
  { id: text },
  { ...file, ...all(text, 'callId tool'), ...all(time, 'createdAt updatedAt'), previewable: flag },
);

const session: Check = record(
  {
    id: text,
    messages: list(message),
    info,
    todos: list(record({ content: text }, { id: anything, status: text })),
    children: list((value, path) => session(value, path)),
  },
  {
    todoPlace: record({ messageId: text }, { partId: text }),
    context: record({}, { ...all(number, 'used max'), estimated: flag }),
    total: usage,
    unfinished: flag,
    exportedAt: time,
    tasks: list(task),
    artifacts: list(artifact),
  },
);

/** The fields of an export that can be shown. Throws a `ShapeError` if one is wrong. */
export const checkExport = (value: unknown): ExportedSession => session(value, '') as ExportedSession;
