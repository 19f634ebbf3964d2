import type { AgentEvent } from '../../model/events.js';
import { isObject } from '../../model/json.js';
import { replayAnswer } from '../opencode/replay.js';
import { restoreRequests } from '../opencode/restore.js';
import { isBusy } from '../opencode/snapshot.js';
import { updateTodos } from '../opencode/todos.js';
import { object, objects, text } from '../shared/read.js';
import type { CreateReplayer, RecordedFrame } from '../shared/recording.js';
import { toFrame, translateCscEvent } from './events.js';
import { restoreInfo, restoreMessages, restorePermissions, restoreTasks, unwrap } from './restore.js';
import { CscTranslator } from './translator.js';

function replayReply(translator: CscTranslator, frame: RecordedFrame, sent: unknown): void {
  const { state } = translator.link;
  const { data, status = 200, method = 'GET' } = frame;
  const route = /\/(session|permission|question|provider)(\/[^?]*)?(?=\?|$)/.exec(frame.path ?? '')?.[0] ?? '';
  const [, resource, id, detail] = route.split('/').map(decodeURIComponent);
  if (id && (resource === 'permission' || resource === 'question')) {
    return replayAnswer(translator, resource, id, frame, { reply: object(sent).behavior, ...object(sent) });
  }
  if (status >= 300) return;
  if (resource === 'provider') return translator.providers(data);
  if (route === '/session/status') {
    for (const [id, status] of Object.entries(object(data))) {
      translator.status(state.session(id), { type: isBusy(status) ? 'busy' : 'idle' });
    }
  } else if (resource !== 'session') {
    for (const session of state.sessions.values()) {
      if (resource === 'permission') restorePermissions(translator, session, data);
      if (resource === 'question') restoreRequests(translator, session, resource, data);
    }
  } else if (id && method === 'DELETE') translator.emit(state.session(id), { type: 'session.remove' });
  else if (!id || !detail) {
    if (isObject(data)) restoreInfo(translator, data);
  } else if (detail === 'message') restoreMessages(translator, state.session(id), data);
  else if (detail === 'tasks') restoreTasks(translator, state.session(id), data);
  else if (detail === 'todo') updateTodos(translator, state.session(id), unwrap(data, 'todos'));
}

/** A frame of the stream may have the SSE event's name as `event`. */
export const createReplayer: CreateReplayer = (link) => {
  const bodies = new Map<string, unknown>();
  const origin = Date.now();
  let [elapsed, prompts] = [0, 0];
  const now = (): number => origin + elapsed;
  const dispatch = (event: AgentEvent): void => link.dispatch({ at: now(), ...event });
  const translator = new CscTranslator({ ...link, dispatch }, undefined, now);

  /** csc never repeats a prompt, so it is shown as the client that sent it would. */
  function showPrompt({ path = '', data }: RecordedFrame): void {
    const id = /\/session\/([^/]+)\/prompt/.exec(path)?.[1];
    if (!id) return;
    const sessionId = decodeURIComponent(id);
    const prompt =
      text(object(data).content) ??
      objects(object(data).parts)
        .flatMap((part) => text(part.text) ?? [])
        .join('\n');
    const messageId = `prompt:${prompts++}`;
    dispatch({ type: 'run.start', sessionId });
    dispatch({
      type: 'message.update',
      sessionId,
      messageId,
      role: 'user',
      parts: [{ id: 'text', type: 'text', text: prompt }],
    });
  }

  return (frame) => {
    const call = `${frame.method} ${frame.path}`;
    elapsed = frame.t ?? elapsed;
    if (frame.dir === 'out') {
      bodies.set(call, frame.data);
      return showPrompt(frame);
    }
    if (frame.via === 'http') return replayReply(translator, frame, bodies.get(call));
    const event = toFrame(text(object(frame).event), frame.data);
    const id = text(object(object(event).properties).sessionID);
    if (id !== undefined) link.state.session(id);
    translateCscEvent(translator, event);
  };
};
