import { isProse, type Part } from '../parts.js';
import { untracked } from '../reactive.js';
import type { MessageState, PartRef, SessionState } from '../state.js';

/** A part, for a reader who cares what it is and not what it says: more text does not disturb them. */
export function partShape(message: MessageState, partId: string): Part | undefined {
  const part = untracked(() => message.parts.get(partId));
  return isProse(part) && part.text ? part : message.parts.get(partId);
}

export const isDrawn = (part: Part | undefined): part is Part =>
  !!part && !part.hidden && (!isProse(part) || !!part.text || (part.type === 'reasoning' && !!part.redacted));

export const drawnParts = (message: MessageState): Part[] =>
  message.info.get().hidden ? [] : message.parts.ids.map((id) => partShape(message, id)).filter(isDrawn);

/** The messages after a message, or with a `step` of -1 those before it, nearest first. */
export function* neighbours(session: SessionState, message: MessageState, step: 1 | -1): Generator<MessageState> {
  const { ids } = session.messages;
  const start = ids.lastIndexOf(message.info.get().id);
  if (start < 0) return;
  for (let index = start + step; index >= 0 && index < ids.length; index += step)
    yield session.messages.get(ids[index])!;
}

/** Where the reader's choice to open or close a part's card is remembered. */
export const openKey = ({ message, partId }: PartRef): string => `open:${message.info.get().id}/${partId}`;
