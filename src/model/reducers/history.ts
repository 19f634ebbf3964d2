import { omit, patch } from '../json.js';
import { isProse, isUnderway, type Part } from '../parts.js';
import { isActive, type TranscriptMessage } from '../records.js';
import { MessageState, type SessionState } from '../state.js';
import { promptText, retireMessage, updateMessage } from './messages.js';
import { forgetParts, putPart } from './parts.js';
import { mergeSubagent } from './subagents.js';
import { requireText, type Reducers, type Scope } from './types.js';

/** A part as history has it, unless the stream has already told us more. */
function reconcile(known: Part | undefined, stored: Part, at: number): Part {
  if (known?.type !== stored.type) return stored;
  if (
    isProse(known) &&
    isProse(stored) &&
    stored.text.length < known.text.length &&
    known.text.startsWith(stored.text)
  ) {
    return known;
  }
  if (known.type === 'tool' && stored.type === 'tool' && isUnderway(stored.status) && !isUnderway(known.status)) {
    return known;
  }
  if (known.type === 'subagent' && stored.type === 'subagent') return mergeSubagent(known, stored, at);
  return patch(known, stored);
}

/** Whether a message is of the run under way, and so may be ahead of the backend's history. */
const isInFlight = (session: SessionState, message: MessageState): boolean =>
  message.epoch === session.epoch && isActive(session.run.get());

/** `ids` with those of `previous` that `keep` accepts, each after the one that it followed. */
function weave(ids: ReadonlySet<string>, previous: readonly string[], keep: (id: string) => boolean): string[] {
  const followers = new Map<string | undefined, string[]>();
  let anchor: string | undefined;
  for (const id of previous) {
    if (ids.has(id)) anchor = id;
    else if (keep(id)) (followers.get(anchor) ?? followers.set(anchor, []).get(anchor)!).push(id);
  }
  if (!followers.size) return [...ids];
  // What came after everything that history knows is the newest.
  const newest = followers.get(anchor) ?? [];
  followers.delete(anchor);
  return [
    ...(followers.get(undefined) ?? []),
    ...[...ids].flatMap((id) => [id, ...(followers.get(id) ?? [])]),
    ...newest,
  ];
}

function restoreMessage(scope: Scope, { parts, ...info }: TranscriptMessage, mayBeLive: boolean): void {
  const { session, at } = scope;
  let message = session.messages.get(info.id);
  const isNew = !message;
  message ??= new MessageState(
    info.usage ? omit(info, 'usage') : info,
    mayBeLive && !info.outcome ? session.epoch : -1,
  );
  if (isNew) session.messages.set(info.id, message);
  if (!isNew || info.usage) updateMessage(session, message, info);
  const known = message.parts;
  const previous = [...known.ids];
  const ids = new Set<string>();
  for (const stored of parts) {
    const part = stored.id ? stored : { ...stored, id: `part:${ids.size}` };
    const home: MessageState = (part.type === 'subagent' && session.subagents.get(part.id)?.message) || message;
    putPart(scope, home, reconcile(home.parts.get(part.id), part, at));
    if (home === message) ids.add(part.id);
  }
  if (!previous.length) return;
  const ahead = !session.unechoed.delete(message) && isInFlight(session, message);
  // Histories hold no retries, and few hold answered questions.
  const order = weave(ids, previous, (id) => ahead || ['retry', 'question'].includes(known.get(id)!.type));
  const kept = new Set(order);
  forgetParts(
    session,
    message,
    previous.filter((id) => !kept.has(id)),
  );
  known.arrange(order);
}

export const historyReducers: Reducers = {
  history(scope, { messages, cursor, older }) {
    for (const message of messages) {
      requireText(message, 'id', 'role');
      for (const part of message.parts) if (isProse(part)) requireText(part, 'text');
    }
    const { session } = scope;
    const previous = [...session.messages.ids];
    const ids = new Set(messages.map(({ id }) => id));
    const echoes = previous.length
      ? messages
          .filter(({ id, role }) => role === 'user' && !session.messages.get(id))
          .map(({ parts }) => promptText(parts))
      : [];
    const firstKnown = cursor === undefined || older ? 0 : Math.max(0, previous.indexOf(messages[0]?.id ?? ''));
    const earlier = new Set(previous.slice(0, firstKnown));

    const keep = (id: string): boolean => {
      const message = session.messages.get(id)!;
      const echoed = session.unechoed.has(message) && echoes.at(-1) === promptText(message.parts.values());
      const kept = older || earlier.has(id) || (isInFlight(session, message) && !echoed);
      if (!kept) retireMessage(session, message);
      return kept;
    };
    const order = weave(ids, previous, keep);
    const lastReasoning = session.lastReasoning.get();
    const lastPrompt = older ? Infinity : messages.findLastIndex(({ role }) => role === 'user');
    messages.forEach((message, index) => restoreMessage(scope, message, index >= lastPrompt));
    if (older && lastReasoning) session.lastReasoning.set(lastReasoning);
    session.messages.arrange(order);
    if (!earlier.size) session.cursor.set(cursor);
  },
};
