import type { AgentEvent } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import type { SessionState } from '../../model/state.js';
import { tolerate } from '../shared/frames.js';
import { number, object, required, text } from '../shared/read.js';
import { toEnding } from './messages.js';
import { toAnswers, toDecision, toRequest } from './requests.js';
import type { Translator } from './translator.js';

/** Events that we know, and that tell a chat nothing new. */
const noise = /^(server|plugin|catalog|reference|integration|file)\.|^session\.(idle|compacted|diff)$/;

/** Says whether the event is known. */
function translateForSession(translator: Translator, session: SessionState, type: string, data: JsonObject): boolean {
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
      translator.clockSkew = (number(data.time) ?? translator.now()) - translator.now();
      return translator.part(session, object(data.part));
    case 'message.part.delta':
      if (data.field !== 'text') return false;
      translator.delta(session, field('messageID'), field('partID'), field('delta'));
      break;
    case 'message.part.removed':
      emit({ type: 'part.remove', messageId: field('messageID'), partId: field('partID') });
      break;
    case 'permission.asked':
    case 'question.asked':
      emit(toRequest(data));
      break;
    case 'permission.replied':
      emit({ type: 'approval.resolved', id: field('requestID'), decision: toDecision(data.reply) });
      break;
    case 'question.replied':
    case 'question.rejected':
      emit({
        type: 'question.resolved',
        id: field('requestID'),
        answers: data.answers ? toAnswers(data.answers) : undefined,
      });
      break;
    case 'todo.updated':
      translator.todos(session, data.todos);
      break;
    default:
      return false;
  }
  return true;
}

/** Translates one frame of `/event`. */
export function translateEvent(translator: Translator, frame: unknown): void {
  const { state, dispatch } = translator.link;
  tolerate(dispatch, frame, () => {
    const type = required(object(frame), 'type');
    const data = object(object(frame).properties);
    const id = text(data.sessionID);
    if (noise.test(type)) return;
    if (id === undefined) {
      const error = type === 'session.error' && toEnding(data.error).error;
      return dispatch(error ? { type: 'notice', level: 'error', ...error } : { type: 'unknown', frame });
    }
    // The stream carries the whole folder. Ours are the sessions that have been opened, and their descendants.
    const parentId = type === 'session.created' ? text(object(data.info).parentID) : undefined;
    if (!state.sessions.get(id) && !state.sessions.get(parentId)) return;
    if (!translateForSession(translator, state.session(id), type, data)) dispatch({ type: 'unknown', frame });
  });
}
