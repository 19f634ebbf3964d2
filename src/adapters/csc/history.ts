import type { Json, JsonObject } from '../../model/json.js';
import { object, objects, required, text } from '../shared/read.js';

/** The stream's names for tools and their arguments. Stored blocks have the model's own. */
const toolNames = new Map([
  ['agent', 'task'],
  ['write', 'edit'],
  ['ls', 'list'],
  ['powershell', 'bash'],
]);
const argumentNames = new Map([
  ['file_path', 'filePath'],
  ['old_string', 'oldString'],
  ['new_string', 'newString'],
  ['replace_all', 'replaceAll'],
]);

const isResult = ({ type }: JsonObject): boolean => type === 'tool_result' || type === 'tool-result';

/** An item's content blocks, or else its parts. One that is not yet on disk has the whole model message as content. */
function blocksOf({ content, parts }: JsonObject): JsonObject[] {
  const inner = object(content).content ?? content;
  const blocks = text(inner) ? [{ type: 'text', text: inner }] : objects(inner);
  return blocks.length ? blocks : objects(parts);
}

function toToolState(result: JsonObject | undefined): JsonObject | undefined {
  if (!result) return undefined;
  const output = blocksOf(result)
    .flatMap((block) => text(block.text) ?? [])
    .join('\n');
  return result.is_error ? { status: 'error', error: output } : { status: 'completed', output };
}

function toPart(block: JsonObject, id: string, results: ReadonlyMap<Json | undefined, JsonObject>): JsonObject {
  const { type } = block;
  if (type === 'thinking') return { id, type: 'reasoning', text: block.thinking };
  if (type === 'redacted_thinking') return { id, type: 'reasoning', text: '', redacted: true };
  if (type === 'tool') {
    return { ...block, id: block.callID, state: { ...object(block.state), ...toToolState(results.get(block.callID)) } };
  }
  if (type !== 'tool_use') return { ...block, id };
  const name = text(block.name)?.toLowerCase() ?? '';
  const input = Object.entries(object(block.input)).map(
    ([key, value]) => [argumentNames.get(key) ?? key, value] as const,
  );
  return {
    id: block.id,
    type: 'tool',
    callID: block.id,
    tool: toolNames.get(name) ?? name,
    state: { status: 'running', input: Object.fromEntries(input), ...toToolState(results.get(block.id)) },
  };
}

/** csc's history as opencode would give it: results join their calls, and parts get ids that last. */
export function toItems(stored: readonly JsonObject[]): { info: JsonObject; parts: JsonObject[] }[] {
  const results = new Map(
    stored
      .flatMap((item) => blocksOf(item).filter(isResult))
      .map((block) => [block.tool_use_id ?? block.toolUseID, block]),
  );
  const items: { info: JsonObject; parts: JsonObject[] }[] = [];
  for (const item of stored) {
    const fields = { id: item.uuid, ...item, ...object(item.info) };
    const id = required(fields, 'id');
    const parts = blocksOf(item).flatMap((block, index): JsonObject[] =>
      isResult(block) ? [] : [toPart(block, `${id}:${index}`, results)],
    );
    const { role, timestamp } = fields as JsonObject;
    const opening = text(parts[0]?.text) ?? '';
    const last = items.at(-1);
    if (role === 'user' && opening.startsWith('[Request interrupted by user')) {
      if (last) last.info = { ...last.info, error: { name: 'MessageAbortedError' } };
    } else if (
      role === 'assistant' ||
      (role === 'user' && parts.length && !opening.includes('<local-command-stdout>'))
    ) {
      const time = { created: timestamp, completed: role === 'assistant' ? timestamp : undefined };
      items.push({ info: { time, ...fields }, parts });
    }
  }
  return items;
}
