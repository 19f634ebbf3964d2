import { createId } from '../../model/id.js';
import { findRequest } from '../../model/reducers/requests.js';
import { object, objects, text, texts } from '../shared/read.js';
import type { CreateReplayer } from '../shared/recording.js';
import { toArtifact } from './artifacts.js';
import { restoreSession } from './restore.js';
import { WebTranslator } from './translator.js';

/** Plays one session's requests, events and replies. Routes are the host's, so a body is known by its fields. */
export const createReplayer: CreateReplayer = (link) => {
  let current: WebTranslator | undefined;
  return ({ dir, via, data }) => {
    const body = object(data);
    const translator = (current ??= new WebTranslator(link, link.state.session(text(body.sessionId) ?? 'pi-web')));
    const { session, emit } = translator;
    const [prompt, id] = [text(body.message), text(body.requestId)];
    if (dir === 'in' && via !== 'http') translator.take(data);
    else if (dir === 'in') {
      if (body.messages) restoreSession(translator, body);
      for (const artifact of objects(body.artifacts)) emit(toArtifact(artifact));
    } else if (prompt !== undefined) {
      const promptId = createId('msg');
      translator.forgetEvents();
      emit({ type: 'run.start' });
      translator.add({ id: promptId, role: 'user', parts: [{ id: 'text', type: 'text', text: prompt }] }, promptId);
      session.unechoed.add(session.messages.get(promptId)!);
    } else if (id !== undefined && findRequest(link.state, session, { id })) {
      const replies = body.answers ? objects(body.answers) : [body];
      const answers = replies.map(({ selections, customInput }) => [...texts(selections), ...texts([customInput])]);
      emit({ type: 'question.resolved', id, answers: body.cancelled ? undefined : answers });
      emit({ type: 'run.start' });
    }
  };
};
