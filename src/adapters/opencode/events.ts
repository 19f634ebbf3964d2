import type { AgentEvent } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import type { SessionState } from '../../model/state.js';
import { tolerate } from '../shared/frames.js';
import { number, object, required, text } from '../shared/read.js';
import { toEnding } from './messages.js';
import type { Translator } from './translator.js';

/** Events that we know, and that tell a chat nothing new. */
const noise = /^(server|plugin|catalog|reference|integration|file)\.|^session\.(idle|compacted|diff)$/;

/** Translates an event of a session, and says whether it is known. */
export type Translate = (translator: Translator, session: SessionState, type: string, data: JsonObject) => boolean;

/** Whether a frame needs `translateActivity`. */
export function isActivity(frame: unknown): boolean {
  const { type, properties } = object(frame);
  const { part, info } = object(properties);
  const hides = object(part).synthetic ?? object(info).revert;
  return /^(permission|question|todo)\./.test(text(type) ?? '') || object(part).type === 'tool' || !!hides;
}

const translateConversation: Translate = (translator, session, type, data) => {
  const emit = (event: AgentEvent): void => translator.emit(session, event);
  const field = (name: string): string => required(data, name);
  switch (type) {
    case 'session.created':
    case 'session.updated':
      translator.session(object(data.info));
      break;
    case 'session.deleted':
      emit({ type: 'session.remove' });
      break;
    case 'session.status':
      translator.status(session, { ...object(data.status), type: required(object(data.status), 'type') });
      break;
    case 'session.error':
      translator.error(session, data.error);
      break;
    case 'message.updated':
      translator.message(session, object(data.info));
      break;
    case 'message.removed':
      emit({ type: 'message.remove', messageId: field('messageID') });
      break;
    case 'message.part.updated':
      return translator.part(session, object(data.part));
    case 'message.part.delta':
      if (data.field !== 'text') return false;
      translator.delta(session, field('messageID'), field('partID'), field('delta'));
      break;
    case 'message.part.removed':
      emit({ type: 'part.remove', messageId: field('messageID'), partId: field('partID') });
      break;
    default:
      return false;
  }
  return true;
};

/** Translates one frame of `/event`, trying `first` before the rest. Gives its session, if that is one of ours. */
export function translateEvent(translator: Translator, frame: unknown, first?: Translate): SessionState | undefined {
  const { state, dispatch } = translator.link;
  return tolerate(dispatch, frame, () => {
    const type = required(object(frame), 'type');
    const data = object(object(frame).properties);
    const id = text(data.sessionID);
    if (type === 'server.connected') translator.noteGaps();
    if (noise.test(type)) return;
    if (id === undefined) {
      const error = type === 'session.error' && toEnding(data.error).error;
      return void dispatch(error ? { type: 'notice', level: 'error', ...error } : { type: 'unknown', frame });
    }
    // The stream carries the whole folder. Ours are the sessions that are opened or listed, and their descendants.
    const parentId = text(object(data.info).parentID);
    const isBorn = type === 'session.created' && (parentId ? state.sessions.get(parentId) : translator.listed);
    if (!isBorn && !state.sessions.get(id)) return;
    const session = state.session(id);
    const sentAt = number(data.time);
    if (sentAt) translator.clockSkew = sentAt - translator.now();
    const isKnown = [first, translateConversation].some((translate) => translate?.(translator, session, type, data));
    if (!isKnown) dispatch({ type: 'unknown', frame });
    return session;
  });
}
