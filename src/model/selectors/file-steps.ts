import { equal, isObject } from '../json.js';
import { isUnderway, type FilePart, type Part, type ToolCall, type ToolPart } from '../parts.js';
import { untracked } from '../reactive.js';
import { decisionKey } from '../reducers/requests.js';
import type { MessageState, SessionState } from '../state.js';
import { derived } from './derived.js';
import { fileEditsOf, normalPath, type FileEdit } from './file-edits.js';
import { hasFailed } from './runs.js';
import { partShape } from './structure.js';
import { toolKind } from './tools.js';

/** A call or a part of an answer that bears on files. */
export interface FileStep {
  /** The same after a reload. */
  readonly id: string;
  readonly part: ToolPart | FilePart;
  /** The message that it belongs to. For a subagent's step, the one that started the subagent. */
  readonly message?: MessageState;
  readonly at?: number;
  /** What it really did to files. */
  readonly edits: readonly FileEdit[];
}

/** The steps that edited one file, in order. */
export interface FileHistory {
  readonly path: string;
  readonly entries: readonly { readonly step: FileStep; readonly edit: FileEdit }[];
}

function bearsOnFiles(part: Part | undefined): part is ToolPart | FilePart {
  if (part?.type !== 'tool') return part?.type === 'file';
  return !isUnderway(part.status) && (!!part.files || ['edit', 'write', 'terminal'].includes(toolKind(part) ?? ''));
}

/** A message's parts that bear on files, and the ids of its subagents. Streaming text or output leaves it the same. */
export const filePartsOf = derived((message: MessageState): (ToolPart | FilePart | string)[] => {
  if (untracked(() => message.info.get().role) === 'user') return [];
  return message.parts.ids.flatMap((id) => {
    const part = partShape(message, id);
    return part?.type === 'subagent' ? id : bearsOnFiles(part) ? part : [];
  });
}, equal);

/** Some backends complete a call that was denied, or one whose result is an error. */
function succeeded(session: SessionState, call: ToolCall, callId: string): boolean {
  const { status, output, decision } = call;
  const refused = isObject(output) && (output.error || output.isError || (output.success ?? output.ok) === false);
  if (status !== 'completed' || hasFailed(call) || refused) return false;
  return (decision ?? session.memory.get(decisionKey(callId))) !== 'deny';
}

function collect(session: SessionState, steps: FileStep[], prefix: string, starter?: MessageState): void {
  const unplaced = new Set(session.children.ids);
  const enter = (id: string, message?: MessageState): void => {
    if (unplaced.delete(id)) collect(session.children.get(id)!, steps, `${id}/`, message);
  };
  for (const [messageId, own] of session.messages.entries()) {
    const message = prefix ? starter : own;
    for (const part of filePartsOf(own)) {
      if (typeof part === 'string') {
        enter(part, message);
        continue;
      }
      const callId = part.type === 'tool' ? part.callId : undefined;
      const claimed = part.type === 'tool' ? fileEditsOf(part) : [];
      const edits = claimed.length && succeeded(session, part as ToolPart, callId ?? part.id) ? claimed : [];
      const at = part.endedAt ?? untracked(() => own.info.get().createdAt);
      steps.push({ id: prefix + (callId ?? `${messageId}/${part.id}`), part, message, at, edits });
    }
  }
  for (const id of unplaced) enter(id, starter);
}

/** The steps of a session and its subagents, in the order that they happened. */
export const fileStepsOf = derived(
  (session: SessionState): readonly FileStep[] => {
    const steps: FileStep[] = [];
    collect(session, steps, '');
    // Subagents work side by side, and with their parent.
    const isTimed = session.children.ids.length && steps.every(({ at }) => at !== undefined);
    return isTimed ? steps.sort((a, b) => a.at! - b.at!) : steps;
  },
  (a, b) =>
    a.length === b.length &&
    a.every(({ part, message, edits }, index) => {
      const other = b[index]!;
      return part === other.part && message === other.message && edits.length === other.edits.length;
    }),
);

/** Each edited file by its present path. */
export function fileHistories(steps: readonly FileStep[]): Map<string, FileHistory> {
  const files = new Map<string, { path: string; entries: FileHistory['entries'][number][] }>();
  for (const step of steps) {
    for (const edit of step.edits) {
      const from = normalPath(edit.movedFrom ?? edit.path);
      const entries = files.get(from)?.entries ?? [];
      entries.push({ step, edit });
      if (edit.movedFrom) files.delete(from);
      files.set(normalPath(edit.path), { path: edit.path, entries });
    }
  }
  return files;
}
