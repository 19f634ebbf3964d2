import { untracked } from '../reactive.js';
import type { SessionInfo } from '../records.js';
import type { MessageState, SessionState } from '../state.js';
import { drawnParts } from './structure.js';
import { messageText } from './transcript.js';

const LINE_LENGTH = 100;

/** The start of a text, on one line. */
export function oneLine(text: string): string {
  const start = text.trimStart().slice(0, LINE_LENGTH * 4);
  const characters = [...start.replace(/\s+/g, ' ').trimEnd()];
  return characters.slice(0, LINE_LENGTH).join('') + (characters.length > LINE_LENGTH ? '…' : '');
}

/** What a message says, else the name of its file. More text does not disturb the reader of this. */
function gist(message: MessageState): string {
  const parts = drawnParts(message);
  const text = parts.length ? untracked(() => messageText(message)) : '';
  return oneLine(text) || (parts.find((part) => part.type === 'file')?.name ?? '');
}

/** The backend's title, else the start of the first prompt. */
export function sessionTitle({ info, messages }: SessionState): string | undefined {
  const given = oneLine(info.get().title ?? '');
  if (given) return given;
  for (const id of messages.ids) {
    const message = messages.get(id)!;
    const title = message.info.get().role === 'user' && gist(message);
    if (title) return title;
  }
  return undefined;
}

/** The last thing said, without the commonest marks of Markdown. */
export function lastWords({ info, messages }: SessionState): string {
  const last = messages.get(messages.ids.findLast((id) => gist(messages.get(id)!)));
  return (last ? gist(last) : oneLine(info.get().preview ?? '')).replace(/\*\*|`+|(?<!\S)#+ /g, '');
}

export function todoProgress({ info, todos }: SessionState): SessionInfo['todoProgress'] {
  const { length: total } = todos.get();
  const completed = todos.get().filter(({ status }) => status === 'completed').length;
  const progress = total ? { completed, total } : info.get().todoProgress;
  return progress?.total ? progress : undefined;
}
