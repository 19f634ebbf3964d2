import type { JsonObject } from '../../model/json.js';
import type { Message, TranscriptMessage } from '../../model/records.js';
import { addUsage } from '../../model/usage.js';
import type { Artifact } from '../../model/workspace.js';
import { number, object, text } from '../shared/read.js';
import { Answer, answerId } from './answer.js';
import { blocksOf, isResult, textOf } from './blocks.js';
import { toUsage } from './progress.js';
import { modelId, promptKey, toPrompt } from './sessions.js';

/** A file whose bytes the Gateway holds, and the part that shows it. */
export interface StoredFile {
  readonly messageId: string;
  readonly partId: string;
  readonly artifact: Artifact;
}

export const metaOf = (row: JsonObject): JsonObject => object(row.__openclaw);

/** Older Gateways also give tool results the user's role. */
export const isPrompt = (row: JsonObject): boolean => row.role === 'user' && !blocksOf(row).some(isResult);

/** Text before a call is split into a row of its own, and put ahead of the thinking that came first. */
function rejoin(rows: readonly JsonObject[]): JsonObject[] {
  const joined: JsonObject[] = [];
  for (const row of rows) {
    const last = joined.at(-1);
    if (!last?.openclawStreamFallback || !metaOf(row).id || metaOf(last).id !== metaOf(row).id) {
      joined.push(row);
      continue;
    }
    const blocks = blocksOf(row);
    const thinking = blocks.filter(({ type }) => type === 'thinking');
    const rest = blocks.filter(({ type }) => type !== 'thinking');
    joined[joined.length - 1] = { ...row, content: [...thinking, ...blocksOf(last), ...rest] };
  }
  return joined;
}

/** How a run stands after one of its rows. An aborted reply still has the reason `stop`. */
function toEnding(row: JsonObject): Pick<Message, 'outcome' | 'error'> {
  if (row.openclawAbort || row.stopReason === 'aborted') return { outcome: 'cancelled' };
  if (row.stopReason === 'error') {
    return { outcome: 'failed', error: { message: text(row.errorMessage) ?? textOf(row).replace(/^⚠️ /, '') } };
  }
  if (row.toolName === 'sessions_yield') return { outcome: 'completed' };
  return row.role === 'assistant' && row.stopReason && row.stopReason !== 'toolUse' ? { outcome: 'completed' } : {};
}

function toAnswer(id: string, rows: readonly JsonObject[], files: StoredFile[]): TranscriptMessage {
  const answer = new Answer();
  let info: Message = { id, role: 'assistant', createdAt: number(rows[0]?.timestamp) };
  for (const row of rows) {
    const { kind, seq } = metaOf(row);
    if (kind === 'compaction') {
      const partId = `compaction:${number(seq ?? row.timestamp)}`;
      answer.parts.set(partId, { id: partId, type: 'marker', kind });
      continue;
    }
    if (row.role === 'toolResult') answer.addResult(row);
    else if (row.stopReason !== 'error') for (const block of blocksOf(row)) answer.add(block);
    const usage = toUsage(row);
    const { outcome, error } = toEnding(row);
    const completedAt = outcome && number(metaOf(row).recordTimestampMs ?? row.timestamp);
    const model = usage ? modelId(row.provider, row.model) : info.model;
    info = { ...info, outcome, error, completedAt, model, usage: addUsage(info.usage, usage) };
  }
  const parts = answer.finish();
  for (const [partId, artifact] of answer.artifacts) files.push({ messageId: id, partId, artifact });
  return { ...info, parts };
}

/** Stored rows as messages, under the ids that the stream gives them. */
export function toMessages(stored: readonly JsonObject[]): { messages: TranscriptMessage[]; files: StoredFile[] } {
  const groups = new Map<string, JsonObject[]>();
  let prompt: { id: string; steers?: unknown } = { id: 'start' };
  let open: JsonObject[] | undefined;
  for (const row of rejoin(stored)) {
    const meta = metaOf(row);
    if (isPrompt(row)) {
      const id = promptKey(row) ?? text(meta.id) ?? `row:${number(row.timestamp) ?? groups.size}`;
      groups.set(id, [row]);
      prompt = { id, steers: meta.steerTargetRunId };
      open = undefined;
    } else if (row.role !== 'system' || meta.kind === 'compaction') {
      const runId = text(meta.runId);
      const id = answerId(runId && runId !== prompt.steers ? runId : prompt.id);
      if (!open || (runId && row.role === 'assistant')) open = groups.get(id) ?? groups.set(id, []).get(id)!;
      open.push(row);
    }
  }
  const files: StoredFile[] = [];
  const messages = [...groups].map(([id, rows]) =>
    isPrompt(rows[0]!) ? { ...toPrompt(id, rows[0]!), queued: false } : toAnswer(id, rows, files),
  );
  return { messages, files };
}
