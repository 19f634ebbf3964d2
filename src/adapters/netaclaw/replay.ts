import { createId } from '../../model/id.js';
import { isObject } from '../../model/json.js';
import { readRecord } from '../../model/todo-results.js';
import { text } from '../shared/read.js';
import type { CreateReplayer } from '../shared/recording.js';
import { namesFrom } from './names.js';
import { readId } from './records.js';
import { restoreSession } from './restore.js';
import { Translator } from './translator.js';

/** `data` is what the `message` event carried, in either direction, or over `http` a reply of the history route. */
export const createReplayer: CreateReplayer = (link) => {
  const names = namesFrom();
  const translator = new Translator(link, names);
  const { state } = link;
  return ({ dir, via, data }) => {
    if (via === 'http') {
      if (dir !== 'in' || !isObject(data) || !data.messages) return;
      const id = readId(data[names.sessionField] ?? data[names.idField]);
      if (id) restoreSession(translator, state.session(id), data);
    } else if (dir === 'in') {
      translator.frame(data);
    } else {
      const command = readRecord(data);
      if (command?.type !== names.chat) return;
      const id = readId(command[names.sessionField]);
      const session = id ? state.session(id) : state.newSession();
      const messageId = createId('msg');
      const parts = [{ id: 'text', type: 'text' as const, text: text(command[names.contentField]) ?? '' }];
      translator.to(session)({ type: 'run.start' });
      translator.to(session)({ type: 'message.update', messageId, replaces: messageId, role: 'user', parts });
      session.unechoed.add(session.messages.get(messageId)!);
      translator.prompted(session);
      session.isNew = false;
    }
  };
};
