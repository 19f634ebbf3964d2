import type { AgentEvent } from '../../model/events.js';
import { isObject } from '../../model/json.js';
import { isActive } from '../../model/records.js';
import type { SessionState } from '../../model/state.js';
import { errorText } from '../shared/http.js';
import { number, object, objects, text } from '../shared/read.js';
import type { CreateReplayer, RecordedFrame } from '../shared/recording.js';
import { translateActivity } from './activity.js';
import { translateEvent } from './events.js';
import { updateSession } from './hidden.js';
import { toAnswers, toDecision } from './requests.js';
import { restoreHistory, restoreRequests } from './restore.js';
import { updateTodos } from './todos.js';
import { toAnyParts } from './tools.js';
import { Translator } from './translator.js';

/** The reply to an answer settles its request, whether or not an event confirms that. */
export function replayAnswer(
  { link }: Translator,
  kind: string,
  id: string,
  { status = 200 }: RecordedFrame,
  sent: unknown,
): void {
  const sessionId = link.state.requests.values().find(({ request }) => request.id === id)?.session.id;
  if (sessionId === undefined || (status >= 300 && status !== 404)) return;
  const { reply, answers } = object(sent);
  const settlement =
    status === 404
      ? { outcome: 'expired' as const }
      : { decision: toDecision(reply), answers: answers ? toAnswers(answers) : undefined };
  link.dispatch({
    type: kind === 'question' ? 'question.resolved' : 'approval.resolved',
    sessionId,
    id,
    ...settlement,
  });
}

function replaySessionReply(
  translator: Translator,
  session: SessionState,
  call: string,
  frame: RecordedFrame,
  url: URL,
): void {
  const { data, headers } = frame;
  if (call === 'DELETE') translator.emit(session, { type: 'session.remove' });
  else if (call === 'GET todo') updateTodos(translator, session, data);
  else if (call === 'GET children') for (const info of objects(data)) translator.session(info);
  else if (call === 'GET message') {
    restoreHistory(translator, session, data, headers?.['x-next-cursor'], url.searchParams.has('before'));
  } else if (call === 'POST message') {
    translator.message(session, object(object(data).info));
    for (const part of objects(object(data).parts))
      translator.part(session, part, toAnyParts(part, translator.children));
  } else if (/^(GET|PATCH|POST (un)?revert|POST fork)$/.test(call)) updateSession(translator, object(data));
}

function replayReply(translator: Translator, frame: RecordedFrame, sent: unknown): void {
  const { state } = translator.link;
  const { method = 'GET', status = 200, data } = frame;
  const url = new URL(frame.path ?? '', 'http://recording');
  // A portal's route may come before the server's own path.
  const route = /\/(session|permission|question|config)(\/.*)?$/.exec(url.pathname)?.[0] ?? '';
  const [, resource, id, ...rest] = route.split('/').map(decodeURIComponent);
  const call = [method, ...rest].join(' ');
  const isRequest = resource === 'permission' || resource === 'question';

  if (isRequest && id) return replayAnswer(translator, resource, id, frame, sent);
  if (status >= 300) {
    const session = call === 'POST prompt_async' ? state.sessions.get(id) : undefined;
    const message = `${route}: ${status} ${errorText(object(data)) ?? ''}`;
    return session && translator.emit(session, { type: 'notice', level: 'error', code: 'http', status, message });
  }
  if (isRequest) {
    const kind = resource === 'question' ? resource : 'approval';
    for (const session of state.sessions.values()) restoreRequests(translator, session, kind, data);
  } else if (route === '/config/providers') {
    translator.providers(data);
  } else if (route === '/session/status') {
    const statuses = new Map(Object.entries(object(data)));
    for (const busy of statuses.keys()) state.session(busy);
    for (const session of state.sessions.values()) {
      if (statuses.has(session.id) || isActive(session.run.get()))
        translator.status(session, object(statuses.get(session.id)));
    }
  } else if (route === '/session') {
    if (isObject(data)) translator.session(data);
  } else if (resource === 'session' && id) {
    replaySessionReply(translator, state.session(id), call, frame, url);
  }
}

export const createReplayer: CreateReplayer = (link) => {
  const bodies = new Map<string, unknown>();
  /** When the recording began, by the server's clock once that is known, so that durations are the recorded ones. */
  let origin = Date.now();
  let elapsed = 0;
  const now = (): number => origin + elapsed;
  const dispatch = (event: AgentEvent): void => link.dispatch({ at: now(), ...event });
  const translator = new Translator({ ...link, dispatch }, undefined, now);

  return (frame) => {
    const call = `${frame.method} ${frame.path}`;
    elapsed = frame.t ?? elapsed;
    if (frame.dir === 'out') return void bodies.set(call, frame.data);
    if (frame.via === 'http') return replayReply(translator, frame, bodies.get(call));
    const { sessionID, time } = object(object(frame.data).properties);
    const id = text(sessionID);
    origin = (number(time) ?? now()) - elapsed;
    // A recording is played whole, where a live client follows only the sessions that it has opened.
    if (id !== undefined) link.state.session(id);
    translateEvent(translator, frame.data, translateActivity);
  };
};
