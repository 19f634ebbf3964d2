import type { Json, JsonObject } from '../../model/json.js';
import type { Marker, Part, ToolCall, ToolStatus } from '../../model/parts.js';
import { number, object, objects, required, text, texts } from '../shared/read.js';
import { toFileChange } from './patches.js';

export const SECTION_BREAK = '\n\n';

const statuses = new Map<unknown, ToolStatus>([
  ['inProgress', 'running'],
  ['in_progress', 'running'],
  ['completed', 'completed'],
  ['failed', 'error'],
  ['declined', 'denied'],
  ['interrupted', 'interrupted'],
]);

/** The text and images among a tool's content blocks. */
function toResult(content: Json | undefined): Partial<ToolCall> {
  const blocks = objects(content);
  const files = blocks.flatMap(({ type, data, mimeType, imageUrl }) => {
    const url = type === 'image' ? `data:${text(mimeType)};base64,${text(data)}` : text(imageUrl);
    return url ? [{ url, mediaType: text(mimeType) }] : [];
  });
  const output = text(content) ?? blocks.flatMap((block) => text(block.text) ?? []).join('\n');
  return { output: output || undefined, files: files.length ? files : undefined };
}

export function toEdit(item: JsonObject): Partial<ToolCall> {
  const changes = objects(item.changes).map(toFileChange);
  const paths = changes.map(({ path }) => path);
  return {
    kind: 'edit',
    label: 'apply_patch',
    title: paths.length > 1 ? paths.map((path) => path.split(/[\\/]/).at(-1)).join(', ') : undefined,
    input: paths.length > 1 ? { paths } : { path: paths[0] },
    diff: changes.map(({ diff }) => diff).join(''),
    created: (changes.length === 1 && changes[0]?.status === 'added') || undefined,
  };
}

/** What each kind of item that is a tool call adds to its name, status and times. */
function toCall(item: JsonObject): (Partial<ToolCall> & { hidden?: boolean }) | undefined {
  switch (item.type) {
    case 'commandExecution': {
      const actions = objects(item.commandActions);
      return {
        kind: 'terminal',
        label: 'shell',
        // The command without the `bash -c` around it.
        title: actions.length === 1 ? text(actions[0]?.command) : undefined,
        input: { command: item.command, cwd: item.cwd },
        output: text(item.aggregatedOutput),
        exitCode: number(item.exitCode),
      };
    }
    case 'fileChange':
      return toEdit(item);
    case 'mcpToolCall': {
      const { content, structuredContent } = object(item.result);
      const { output = structuredContent ?? undefined, files } = toResult(content);
      const name = required(item, 'tool');
      const error = text(object(item.error).message);
      return { name, label: `${text(item.server)}.${name}`, input: item.arguments, output, files, error };
    }
    case 'dynamicToolCall':
      return { name: required(item, 'tool'), input: item.arguments, ...toResult(item.contentItems) };
    case 'functionCallOutput':
      return { name: required(item, 'name'), ...toResult(item.output) };
    case 'collabAgentToolCall':
      return { name: required(item, 'tool'), hidden: true };
    case 'webSearch': {
      const url = text(object(item.action).url);
      const input = url ? { url } : { query: item.query };
      return { kind: url ? 'fetch' : 'search', input, output: item.results ?? undefined };
    }
    case 'imageView':
      return { input: { path: item.path } };
    case 'imageGeneration': {
      const image = text(item.result);
      const file = { mediaType: 'image/png', path: text(item.savedPath), url: `data:image/png;base64,${image}` };
      return { input: { prompt: item.revisedPrompt }, files: image ? [file] : undefined };
    }
    case 'sleep':
      return { input: { durationMs: item.durationMs }, durationMs: undefined };
  }
  return undefined;
}

function toMarker(item: JsonObject): Marker | undefined {
  if (item.type === 'contextCompaction') return { kind: 'compaction' };
  if (item.type === 'hookPrompt') return { kind: 'hook', detail: text(toResult(item.fragments).output) };
  if (item.type === 'enteredReviewMode') return { kind: 'subtask', title: text(item.review) };
  if (item.type === 'exitedReviewMode') return { kind: 'subtask', detail: text(item.review) };
  return undefined;
}

/** The part that an item of the agent's becomes, or `undefined` if its type is unknown. */
export function toPart(item: JsonObject, isDone: boolean): Part | undefined {
  const type = required(item, 'type');
  const base = { id: required(item, 'id'), startedAt: number(item.startedAtMs), endedAt: number(item.completedAtMs) };
  if (type === 'agentMessage' || type === 'plan') {
    return { ...base, type: 'text', text: required(item, 'text'), streaming: !isDone };
  }
  if (type === 'reasoning') {
    const sections = [...texts(item.summary), ...texts(item.content)].filter(Boolean);
    return { ...base, type: 'reasoning', text: sections.join(SECTION_BREAK), streaming: !isDone };
  }
  const marker = toMarker(item);
  if (marker) return { ...base, type: 'marker', ...marker };
  const call = toCall(item);
  const status = statuses.get(item.status) ?? (isDone ? 'completed' : 'running');
  return call && { ...base, type: 'tool', name: type, status, durationMs: number(item.durationMs), ...call };
}
