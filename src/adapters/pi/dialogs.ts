import type { AgentEvent } from '../../model/events.js';
import type { JsonObject } from '../../model/json.js';
import type { Question } from '../../model/requests.js';
import type { SessionState } from '../../model/state.js';
import type { ToolPart } from '../../model/parts.js';
import { number, object, required, text, texts } from '../shared/read.js';

export function runningCalls(session: SessionState): ToolPart[] {
  return [...session.openTools]
    .map(({ message, partId }) => message.parts.get(partId))
    .filter((part): part is ToolPart => part?.type === 'tool' && part.status === 'running');
}

/** A dialog does not name its call. It is tied to one only where no other could be meant. */
function askingCall(session: SessionState, quoted = ''): string | undefined {
  const running = runningCalls(session);
  const quotes = ({ input }: ToolPart): boolean => Object.values(object(input)).includes(quoted);
  const candidates = running.length > 1 ? running.filter(quotes) : running;
  return candidates.length === 1 ? candidates[0]!.callId : undefined;
}

/** An `extension_ui_request`. Those that only dress a terminal give nothing. */
export function toDialog(frame: JsonObject, session: SessionState): AgentEvent | undefined {
  const [id, title, message] = [required(frame, 'id'), text(frame.title), text(frame.message)];
  const timeout = number(frame.timeout);
  const request = { id, callId: askingCall(session, message), expiresAt: timeout ? Date.now() + timeout : undefined };
  const ask = (question: Omit<Question, 'text'>): AgentEvent => ({
    type: 'question.request',
    ...request,
    questions: [{ text: title ?? '', ...question }],
  });
  switch (frame.method) {
    case 'confirm':
      return { type: 'approval.request', ...request, title, command: message };
    case 'select':
      return ask({ type: 'single', options: texts(frame.options).map((label) => ({ label })) });
    case 'input':
      return ask({ type: 'text', placeholder: text(frame.placeholder) });
    case 'editor':
      return ask({ description: text(frame.prefill) });
    case 'notify': {
      const level = frame.notifyType === 'error' || frame.notifyType === 'warning' ? frame.notifyType : 'info';
      return { type: 'notice', level, message: message ?? '' };
    }
    default:
      return undefined;
  }
}

/** An `extension_ui_response`, ours or another tab's. */
export function toSettlement({ confirmed, ...frame }: JsonObject): AgentEvent {
  const [id, value] = [required(frame, 'id'), text(frame.value)];
  if (confirmed !== undefined) return { type: 'approval.resolved', id, decision: confirmed ? 'allow' : 'deny' };
  return { type: 'question.resolved', id, answers: value === undefined ? undefined : [[value]] };
}
