import type { EventOf } from '../events.js';
import { isProse, type Part, type ReasoningPart, type TextPart } from '../parts.js';
import { updatePart } from './parts.js';
import { requireText, type Reducers, type Scope } from './types.js';

type ProseEvent = EventOf<'text.delta' | 'reasoning.delta'> | EventOf<'text.set' | 'reasoning.set'>;

interface Fragment {
  offset: number;
  text: string;
}

/** The pieces of a text that has gaps, kept so that a late delta finds its place. */
const gapped = new WeakMap<Part, Fragment[]>();

function addFragment(fragments: readonly Fragment[], added: Fragment): Fragment[] {
  const joined: Fragment[] = [];
  for (const { offset, text } of [...fragments, added].sort((a, b) => a.offset - b.offset)) {
    const last = joined.at(-1);
    const overlap = last ? last.offset + last.text.length - offset : -1;
    if (last && overlap >= 0) last.text += text.slice(overlap);
    else joined.push({ offset, text });
  }
  return joined;
}

function currentProse({ session }: Scope, event: ProseEvent): TextPart | ReasoningPart | undefined {
  const part = session.messages.get(event.messageId)?.parts.get(event.partId);
  return isProse(part) ? part : undefined;
}

function writeProse(scope: Scope, event: ProseEvent, text: string): void {
  requireText(event, 'messageId', 'partId');
  const before = currentProse(scope, event);
  if (before?.text === text) return;
  const type = event.type.startsWith('text') ? 'text' : 'reasoning';
  const message = scope.session.messages.get(event.messageId);
  // Reasoning that the answer has overtaken grows without opening again.
  const overtaken = type === 'reasoning' && before && !before.streaming && message?.parts.ids.at(-1) !== event.partId;
  const streaming = message?.info.get().role === 'user' || overtaken ? undefined : true;
  updatePart(scope, event.messageId, {
    id: event.partId,
    type,
    text,
    streaming,
    startedAt: before ? undefined : scope.at,
  });
}

function appendProse(scope: Scope, event: EventOf<'text.delta' | 'reasoning.delta'>): void {
  requireText(event, 'delta');
  const before = currentProse(scope, event);
  const text = before?.text ?? '';
  if (typeof event.offset !== 'number') return writeProse(scope, event, text + event.delta);
  const fragments = addFragment((before && gapped.get(before)) ?? [{ offset: 0, text }], {
    offset: event.offset,
    text: event.delta,
  });
  writeProse(
    scope,
    event,
    fragments.reduce((whole, fragment) => whole + fragment.text, ''),
  );
  if (fragments.length > 1) gapped.set(currentProse(scope, event)!, fragments);
}

function setProse(scope: Scope, event: EventOf<'text.set' | 'reasoning.set'>): void {
  requireText(event, 'text');
  writeProse(scope, event, event.text);
}

export const proseReducers: Reducers = {
  'text.delta': appendProse,
  'reasoning.delta': appendProse,
  'text.set': setProse,
  'reasoning.set': setProse,
};
