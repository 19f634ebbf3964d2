import type { EventOf } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import { SECRET_MASK } from '../../model/reducers/requests.js';
import type { Decision, Question } from '../../model/requests.js';
import type { SessionState } from '../../model/state.js';
import { number, object, objects, required, text, texts } from '../shared/read.js';

export const DECISIONS: Record<Decision, string> = { allow: 'allow-once', always: 'allow-always', deny: 'deny' };

export const toDecision = (decision: unknown): Decision | undefined =>
  (Object.keys(DECISIONS) as Decision[]).find((name) => DECISIONS[name] === decision);

/** A request to run a command, or a plugin's request to use a tool. */
export function toApproval(record: JsonObject): EventOf<'approval.request'> {
  const request = object(record.request);
  const command = text(request.command);
  const tool = command === undefined ? text(request.toolName) : 'exec';
  // Older Gateways take every decision, and list none.
  const offersAlways = texts(request.allowedDecisions ?? [DECISIONS.always]).includes(DECISIONS.always);
  const covered = text(request.resolvedPath) ?? command ?? tool;
  return {
    type: 'approval.request',
    id: required(record, 'id'),
    callId: text(request.toolCallId),
    expiresAt: number(record.expiresAtMs),
    title: texts([request.title, request.description, request.warningText]).join('\n') || undefined,
    tool,
    command,
    directory: text(request.cwd),
    always: offersAlways && covered ? [covered] : undefined,
  };
}

/** The questions of a request, or of the arguments of `ask_user`, which always allows an answer of one's own. */
export const toQuestions = (questions: unknown): Question[] =>
  objects(questions).map((question) => {
    const options = objects(question.options).map((option) => ({
      label: text(option.label) ?? '',
      description: text(option.description),
    }));
    return {
      id: text(question.questionId ?? question.id),
      text: text(question.question) ?? '',
      header: text(question.header),
      description: text(question.url),
      type: options.length ? (question.multiSelect ? 'multiple' : 'single') : undefined,
      options: options.length ? options : undefined,
      allowCustom: question.questionId === undefined || question.isOther === true,
      secret: question.isSecret === true || undefined,
    };
  });

/** The answers of a resolution, in the order of `questions`. */
export function toAnswers(questions: readonly Question[], { status, answers }: JsonObject): string[][] | undefined {
  if (status !== 'answered') return undefined;
  const byId = object(object(answers).answers);
  return questions.map(({ id = '', secret }) => (secret ? [SECRET_MASK] : texts(byId[id])));
}

export function toQuestionRequest(record: JsonObject, session: SessionState): EventOf<'question.request'> {
  const questions = toQuestions(record.questions);
  // The request names no call, so it is matched by what it asks.
  const asker = [...session.openTools]
    .map(({ message, partId }) => message.parts.get(partId))
    .filter((part) => part?.type === 'tool')
    .findLast(
      ({ name, input }) => name === 'ask_user' && toQuestions(object(input).questions)[0]?.id === questions[0]?.id,
    );
  return {
    type: 'question.request',
    id: required(record, 'id'),
    callId: asker?.callId,
    expiresAt: number(record.expiresAtMs),
    questions,
  };
}
