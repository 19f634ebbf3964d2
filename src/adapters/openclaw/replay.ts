import type { JsonObject } from '../../model/json.js';
import { object, objects, parseJson, required, text } from '../shared/read.js';
import type { CreateReplayer } from '../shared/recording.js';
import { toTodos } from './progress.js';
import { restore, restoreOlder } from './restore.js';
import { toPrompt } from './sessions.js';
import { Translator } from './translator.js';

export const createReplayer: CreateReplayer = (link) => {
  const translator = new Translator(link);
  const replies = new Map<unknown, (reply: JsonObject) => void>();
  const follow = (params: JsonObject) => translator.follow(link.state.session(required(params, 'sessionKey')));

  function prompt(params: JsonObject): (reply: JsonObject) => void {
    const thread = follow(params);
    const key = required(params, 'idempotencyKey');
    if (thread.session.messages.get(key)) return () => {};
    const files = objects(params.attachments).map((file) => ({ ...file, data: file.content }));
    const { id, ...message } = toPrompt(key, { content: [{ type: 'text', text: params.message }, ...files] });
    thread.emit({ type: 'message.update', messageId: id, ...message });
    return ({ ok }) => (ok ? thread.begin(id) : thread.emit({ type: 'message.remove', messageId: id }));
  }

  function answered(method: unknown, params: JsonObject, reply: JsonObject): void {
    if (method === 'chat.history') {
      const thread = follow(params);
      const page = { reply, rows: objects(reply.messages), cursor: reply.hasMore ? 'older' : undefined };
      if (params.offset) restoreOlder(thread, page);
      else restore(thread, page, thread.activeRunId);
    } else if (method === 'progressCard.get') {
      const { emit, session } = follow(params);
      emit(toTodos(object(reply.card).steps, session));
    } else if (method === 'tasks.list') {
      for (const task of objects(reply.tasks)) translator.event('task', { task });
    } else if (method === 'question.list') {
      for (const question of objects(reply.questions)) translator.event('question.requested', question);
    } else if (method === 'sessions.patch') {
      translator.find(params.key)?.emit({ type: 'session.update', title: text(params.label) });
    }
  }

  return ({ dir, data }) => {
    const frame = typeof data === 'string' ? (parseJson(data) ?? data) : data;
    const { type, id, method, params } = object(frame);
    if (dir === 'out' && method === 'chat.send') {
      replies.set(id, prompt(object(params)));
    } else if (dir === 'out') {
      replies.set(id, ({ ok, payload }) => {
        const kind = text(method)?.match(/^(\w+\.approval)\.list$/)?.[1];
        if (kind) for (const record of objects(payload)) translator.event(`${kind}.requested`, record);
        else if (ok) answered(method, object(params), object(payload));
      });
    } else if (type === 'res') {
      replies.get(id)?.(object(frame));
    } else {
      translator.frame(frame);
    }
  };
};
