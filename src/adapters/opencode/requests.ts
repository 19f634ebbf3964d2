import type { AgentEvent } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import type { ApprovalAnswer, Decision, Question } from '../../model/requests.js';
import { list, object, objects, required, text, texts } from '../shared/read.js';

export const toQuestions = (questions: unknown): Question[] =>
  objects(questions).map(({ question, header, options, multiple, custom }) => ({
    text: text(question) ?? '',
    header: text(header),
    type: multiple ? 'multiple' : undefined,
    options: objects(options).map(({ label, description }) => ({
      label: text(label) ?? '',
      description: text(description),
    })),
    allowCustom: custom !== false,
  }));

export const toAnswers = (answers: unknown): string[][] => list(answers).map(texts);

/** A permission or a question, as events and REST both shape it. */
export function toRequest(request: JsonObject): AgentEvent {
  const tool = object(request.tool);
  const metadata = object(request.metadata);
  const always = texts(request.always);
  const common = { id: required(request, 'id'), callId: text(tool.callID) };
  if (request.questions) {
    const questions = toQuestions(request.questions);
    return { ...common, type: 'question.request', questions, messageId: text(tool.messageID) };
  }
  return {
    ...common,
    type: 'approval.request',
    title: text(metadata.description),
    tool: text(request.permission),
    command: text(metadata.command),
    diff: text(metadata.diff),
    patterns: texts(request.patterns),
    always: always.length ? always : undefined,
    acceptsReason: true,
  };
}

export const toDecision = (reply: unknown): Decision | undefined =>
  reply === 'once' ? 'allow' : reply === 'reject' ? 'deny' : reply === 'always' ? reply : undefined;

export function toPermissionReply({ decision, reason }: Omit<ApprovalAnswer, 'id'>): JsonObject {
  const reply = decision === 'allow' ? 'once' : decision === 'always' ? decision : 'reject';
  // csc reads only `behavior`, and takes its absence for an approval.
  return { reply, behavior: reply, message: reason };
}
