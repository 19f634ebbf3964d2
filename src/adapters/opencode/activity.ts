import type { AgentEvent } from '../../model/events.js';
import type { ApprovalAnswer, QuestionAnswer } from '../../model/requests.js';
import type { PendingRequest } from '../../model/state.js';
import { path } from '../shared/http.js';
import { object, required, text } from '../shared/read.js';
import type { Translate } from './events.js';
import { updateHidden, updateSession } from './hidden.js';
import { toAnswers, toDecision, toPermissionReply, toRequest } from './requests.js';
import { updateTodos } from './todos.js';
import { toAnyParts } from './tools.js';
import type { Transport } from './transport.js';

// Tools, requests, todos and reverts. An answer in prose does without them, so they load with the first such event.

export const translateActivity: Translate = (translator, session, type, data) => {
  const emit = (event: AgentEvent): void => translator.emit(session, event);
  switch (type) {
    case 'session.updated':
      updateSession(translator, object(data.info));
      break;
    case 'message.part.updated': {
      const part = object(data.part);
      const parts = toAnyParts(part, translator.children);
      if (!parts) return false;
      translator.part(session, part, parts);
      const message = session.messages.get(text(part.messageID));
      if (message?.info.get().role === 'user') updateHidden(translator, session, message);
      break;
    }
    case 'permission.asked':
    case 'question.asked':
      emit(toRequest(data));
      break;
    case 'permission.replied':
      emit({ type: 'approval.resolved', id: required(data, 'requestID'), decision: toDecision(data.reply) });
      break;
    case 'question.replied':
    case 'question.rejected':
      emit({
        type: 'question.resolved',
        id: required(data, 'requestID'),
        answers: data.answers ? toAnswers(data.answers) : undefined,
      });
      break;
    case 'todo.updated':
      updateTodos(translator, session, data.todos);
      break;
    default:
      return false;
  }
  return true;
};

export async function answerApproval(server: Transport, { id, ...answer }: ApprovalAnswer): Promise<void> {
  await server.call(path`/permission/${id}/reply`, toPermissionReply(answer));
}

export async function answerQuestion(server: Transport, { id, answers }: QuestionAnswer): Promise<void> {
  await server.call(path`/question/${id}/${answers ? 'reply' : 'reject'}`, { answers });
}

/** An abort leaves its requests open on the server, where other clients would still offer them. */
export async function dismiss(server: Transport, requests: readonly PendingRequest[]): Promise<void> {
  await Promise.allSettled(
    requests.map(({ kind, request: { id } }) =>
      kind === 'approval' ? answerApproval(server, { id, decision: 'deny' }) : answerQuestion(server, { id }),
    ),
  );
}
