import type { AgentEvent } from '../../model/events.js';
import type { Json, JsonObject } from '../../model/json.js';
import type { Approval, Decision, Question, QuestionAnswer } from '../../model/requests.js';
import type { SessionState } from '../../model/state.js';
import { fingerprint } from '../shared/fingerprint.js';
import { list, object, objects, required, text, texts } from '../shared/read.js';
import { fieldsOf, toFormContent, toFormQuestions } from './elicitation.js';

const COMMAND = 'item/commandExecution/requestApproval';
const PATCH = 'item/fileChange/requestApproval';
const PERMISSIONS = 'item/permissions/requestApproval';
export const QUESTION = 'item/tool/requestUserInput';
const ELICITATION = 'mcpServer/elicitation/request';

/** Codex numbers its requests from 0 in each process, so the number alone could come to mean another request. */
export function requestId({ id, params }: JsonObject): string {
  const { turnId, itemId } = object(params);
  // An MCP server's request has no item, and may have no turn.
  return [text(turnId), text(itemId) ?? fingerprint(JSON.stringify(object(params))), JSON.stringify(id)].join('/');
}

const granted = (permissions: unknown): [string, Json | undefined][] =>
  Object.entries(object(permissions)).filter(([, value]) => value);

const describeGrants = (permissions: unknown): string[] =>
  granted(permissions).map(([kind, value]) => `${kind}: ${JSON.stringify(value)}`);

/** The narrowest lasting decision on offer for a command, and what it covers. */
function lastingDecision(params: JsonObject): { decision: Json; covers: string } | undefined {
  const offered = params.availableDecisions ? list(params.availableDecisions) : ['acceptForSession'];
  const covers = text(object(params.networkApprovalContext).host) ?? text(params.command);
  if (covers && offered.includes('acceptForSession')) return { decision: 'acceptForSession', covers };
  const decision = objects(offered).find((choice) => choice.acceptWithExecpolicyAmendment);
  const words = texts(object(decision?.acceptWithExecpolicyAmendment).execpolicy_amendment);
  const prefix = words.map((word) => (/\s/.test(word) ? JSON.stringify(word) : word)).join(' ');
  return decision && { decision, covers: `${prefix} *` };
}

function toApproval(
  method: Json | undefined,
  params: JsonObject,
  session: SessionState,
): Omit<Approval, 'id'> | undefined {
  const base = { title: text(params.reason), callId: text(params.itemId), directory: text(params.cwd) };
  if (method === COMMAND) {
    const lasting = lastingDecision(params);
    const patterns = [
      ...texts([object(params.networkApprovalContext).host]),
      ...describeGrants(params.additionalPermissions),
    ];
    const tool = params.kind === 'writeStdin' ? 'write_stdin' : 'shell';
    return { ...base, tool, command: text(params.command), patterns, always: lasting && [lasting.covers] };
  }
  if (method === PATCH) {
    // The request names no file and has no diff. Its item does.
    const call = session.tools.get(base.callId)?.message.parts.get(base.callId);
    const { path, paths } = object(call?.type === 'tool' && call.input);
    const patterns = texts([path, ...list(paths), params.grantRoot]);
    return { ...base, tool: 'apply_patch', patterns, always: patterns.length ? patterns : undefined };
  }
  if (method === PERMISSIONS) {
    const patterns = describeGrants(params.permissions);
    return { ...base, tool: 'request_permissions', patterns, always: patterns };
  }
  if (method !== ELICITATION) return undefined;
  const { tool_params: input } = object(params._meta);
  const patterns = texts([params.url, input && JSON.stringify(input)]);
  return { title: text(params.message), tool: text(params.serverName), patterns };
}

function toQuestion(question: JsonObject): Question {
  const options = objects(question.options).map((option) => ({
    label: required(option, 'label'),
    description: text(option.description),
  }));
  return {
    id: required(question, 'id'),
    text: required(question, 'question'),
    header: text(question.header),
    options: options.length ? options : undefined,
    allowCustom: question.isOther === true,
    secret: question.isSecret === true,
  };
}

export function toRequestEvent(request: JsonObject, session: SessionState, messageId: string): AgentEvent {
  const { method } = request;
  const params = object(request.params);
  const id = requestId(request);
  if (method === QUESTION) {
    return { type: 'question.request', id, messageId, questions: objects(params.questions).map(toQuestion) };
  }
  if (method === ELICITATION && fieldsOf(params).length) {
    const heading = { title: text(params.serverName), description: text(params.message) };
    return { type: 'question.request', id, messageId, ...heading, questions: toFormQuestions(params) };
  }
  const approval = toApproval(method, params, session);
  return approval ? { type: 'approval.request', id, ...approval } : { type: 'unknown', frame: request };
}

/** Anything but "allow" or "always" declines, which works also where `availableDecisions` leaves it out. */
export function toApprovalResult(request: JsonObject, decision: Decision): JsonObject {
  const params = object(request.params);
  const lasts = decision === 'always';
  const allows = lasts || decision === 'allow';
  const verb = allows ? 'accept' : 'decline';
  if (request.method === PERMISSIONS) {
    const permissions = Object.fromEntries(allows ? granted(params.permissions) : []);
    return { permissions, scope: lasts ? 'session' : 'turn' };
  }
  if (request.method === ELICITATION) return { action: verb, content: allows && params.mode === 'form' ? {} : null };
  const lasting = request.method === PATCH ? 'acceptForSession' : lastingDecision(params)?.decision;
  return { decision: (lasts && lasting) || verb };
}

export function toQuestionResult(request: JsonObject, { answers }: QuestionAnswer): JsonObject {
  const params = object(request.params);
  if (request.method === ELICITATION) {
    return answers
      ? { action: 'accept', content: toFormContent(params, answers) }
      : { action: 'cancel', content: null };
  }
  const answered = answers ? objects(params.questions) : [];
  return {
    answers: Object.fromEntries(
      answered.map((asked, index) => [required(asked, 'id'), { answers: answers?.[index] ?? [] }]),
    ),
  };
}
