import type { Part, ToolCall, ToolKind } from '../parts.js';
import type { AgentState, MessageState, PartRef, PendingRequest, SessionState } from '../state.js';
import { hasFailed } from './runs.js';
import { drawnParts, neighbours } from './structure.js';

const kindsByName: readonly [ToolKind, RegExp][] = [
  ['terminal', /^(bash|z?sh|shell|powershell|pwsh|cmd|terminal|exec|(exec|execute|run|shell)(shell)?command)$/],
  ['read', /^(read|view)(file)?$/],
  ['glob', /^(glob|ls|find|list|(list|find)(files|dir|directory))$/],
  ['grep', /^(grep|rg|searchfiles)$/],
  ['edit', /^((multi)?edit(file)?|(apply)?patch|strreplace)$/],
  ['write', /^(write(file)?|createfile)$/],
  ['fetch', /^(web)?fetch(url)?$/],
  ['search', /^websearch$/],
  ['question', /^(question|askuser(question)?|requestuserinput)$/],
];

/** The kind that the backend gave a call, else the one that its name suggests. */
export function toolKind({ kind, name }: ToolCall): string | undefined {
  const plain = String(name).toLowerCase().replace(/[_-]/g, '');
  return kind ?? kindsByName.find(([, pattern]) => pattern.test(plain))?.[0];
}

/** The open request that a call is waiting on. */
export const requestFor = (state: AgentState, session: SessionState, callId: string): PendingRequest | undefined =>
  state.requests.values().find((pending) => pending.session === session && pending.request.callId === callId);

const LOOKUPS: readonly unknown[] = ['read', 'glob', 'grep', 'fetch', 'search'];
const FOLD_FROM = 3;

/** A call that only looks something up, and needs no attention. */
const isQuiet = (state: AgentState, session: SessionState, part: Part): boolean =>
  part.type === 'tool' &&
  LOOKUPS.includes(toolKind(part)) &&
  !hasFailed(part) &&
  part.status !== 'denied' &&
  part.status !== 'interrupted' &&
  !part.files?.length &&
  !requestFor(state, session, part.callId ?? part.id);

/** The quiet calls that adjoin a message on one side, nearest first. Some backends make a message of each step. */
function adjoining(
  joins: (home: MessageState, part: Part) => boolean,
  session: SessionState,
  message: MessageState,
  step: 1 | -1,
  limit: number,
): PartRef[] {
  const found: PartRef[] = [];
  let near = message;
  for (const other of neighbours(session, message, step)) {
    const earlier = step > 0 ? near : other;
    if (found.length >= limit || earlier.info.get().outcome || session.todoPlace.get()?.message === earlier) break;
    const parts = drawnParts((near = other));
    for (const part of step > 0 ? parts : parts.reverse()) {
      if (!joins(other, part)) return found;
      found.push({ message: other, partId: part.id });
    }
  }
  return found;
}

/**
 * Which of a message's `parts` fold into a summary row. The first call of a fold maps to all of its calls, and the
 * others to an empty list. A call that `isElsewhere` joins none.
 */
export function foldQuietCalls(
  state: AgentState,
  session: SessionState,
  message: MessageState,
  parts: readonly Part[],
  isElsewhere?: (home: MessageState, part: Part) => boolean,
): Map<string, PartRef[]> {
  const joins = (home: MessageState, part: Part): boolean =>
    isQuiet(state, session, part) && !isElsewhere?.(home, part);
  const folds = new Map<string, PartRef[]>();
  for (let start = 0, end = 0; start < parts.length; start = ++end) {
    while (end < parts.length && joins(message, parts[end]!)) end++;
    if (end === start) continue;
    const own = parts.slice(start, end).map(({ id }) => ({ message, partId: id }));
    const before = start ? [] : adjoining(joins, session, message, -1, FOLD_FROM);
    const after = end < parts.length ? [] : adjoining(joins, session, message, 1, before.length ? FOLD_FROM : Infinity);
    if (before.length + own.length + after.length < FOLD_FROM) continue;
    own.forEach(({ partId }, index) => folds.set(partId, index || before.length ? [] : [...own, ...after]));
  }
  return folds;
}
