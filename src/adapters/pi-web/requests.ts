import type { AgentEvent, EventOf } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import type { Question, QuestionAnswer, QuestionRequest } from '../../model/requests.js';
import type { SessionState } from '../../model/state.js';
import { plain, toTime } from '../pi/messages.js';
import { runningCalls } from '../pi/dialogs.js';
import { number, objects, required, text } from '../shared/read.js';

const TYPES = ['single', 'multiple', 'confirm', 'text', 'date', 'directory', 'number', 'switch'] as const;

function expiryOf({ timeoutMs, expiresAt }: JsonObject): number | undefined {
  return toTime(expiresAt) ?? (number(timeoutMs) ? Date.now() + Number(timeoutMs) : undefined);
}

function toQuestion(source: JsonObject, kind: unknown): Question {
  const options = objects(source.options).map((option) => ({
    id: text(option.id),
    label: required(option, 'label'),
    description: text(option.description),
    recommended: option.recommended === true || undefined,
  }));
  const type = TYPES.find((name) => name === plain(kind));
  const isChoice = !type || type === 'single' || type === 'multiple' || type === 'confirm';
  return {
    id: text(source.id),
    text: text(source.title ?? source.label) ?? '',
    description: text(source.description),
    // A confirmation with options of its own is answered with one of them.
    type: options.length && isChoice ? (type === 'multiple' ? type : 'single') : type === 'single' ? undefined : type,
    options: options.length ? options : undefined,
    allowCustom: source.allowCustom === true,
    optional: source.required === false || source.allowSkip === true,
    secret: source.secret === true,
    placeholder: text(source.placeholder),
    min: number(source.min),
    max: number(source.max),
  };
}

/** `user_input_required`, or the `pendingInteraction` that keeps it. */
export function toQuestionRequest(source: JsonObject, session: SessionState): AgentEvent {
  const pages = objects(source.questions ?? source.fields);
  const asking = runningCalls(session).findLast(({ name }) => name === 'ask_user');
  return {
    type: 'question.request',
    id: required(source, 'id'),
    callId: text(source.toolCallId) ?? asking?.callId,
    expiresAt: expiryOf(source),
    submitLabel: text(source.submitLabel),
    ...(pages.length
      ? {
          title: text(source.title),
          description: text(source.description),
          questions: pages.map((page) => toQuestion(page, page.mode ?? page.type)),
        }
      : { questions: [{ ...toQuestion(source, source.mode), id: undefined }] }),
  };
}

export function toApprovalRequest(source: JsonObject): EventOf<'approval.request'> {
  return {
    type: 'approval.request',
    id: required(source, 'id'),
    callId: text(source.toolCallId),
    title: text(source.reason),
    command: text(source.command),
    expiresAt: expiryOf(source),
  };
}

function toReply({ options = [], type }: Question, answer: readonly string[] = []): JsonObject {
  const isChosen = (value: string): boolean =>
    type === 'confirm' || options.some(({ id, label }) => value === (id ?? label));
  const custom = answer.filter((value) => !isChosen(value));
  return { selections: answer.filter(isChosen), customInput: custom.length ? custom.join('\n') : undefined };
}

/** The parameters of `continue`. */
export function toContinuation({ id, answers }: QuestionAnswer, { questions }: QuestionRequest): JsonObject {
  if (!answers) return { requestId: id, selections: [], cancelled: true };
  const replies = questions.map((question, index) => ({ id: question.id, ...toReply(question, answers[index]) }));
  const isForm = questions.length > 1 || questions[0]?.id !== undefined;
  return isForm ? { requestId: id, selections: [], answers: replies } : { ...replies[0], requestId: id };
}
