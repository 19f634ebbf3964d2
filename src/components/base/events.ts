import type { ApprovalAnswer, QuestionAnswer } from '../../model/requests.js';

/** A request that bubbles up to the provider, which carries it out unless the host calls `preventDefault()`. */
class AgentRequestEvent<Detail> extends CustomEvent<Detail> {
  constructor(type: keyof HTMLElementEventMap, detail: Detail) {
    super(type, { bubbles: true, composed: true, cancelable: true, detail });
  }
}

/** The session is named when it is not the one on show. */
interface InSession {
  readonly sessionId?: string;
}

export class SendEvent extends AgentRequestEvent<{ readonly text: string }> {
  constructor(text: string) {
    super('agent-send', { text });
  }
}

export class StopEvent extends AgentRequestEvent<null> {
  constructor() {
    super('agent-stop', null);
  }
}

export class ApprovalAnswerEvent extends AgentRequestEvent<ApprovalAnswer & InSession> {
  constructor(answer: ApprovalAnswer & InSession) {
    super('agent-approval-answer', answer);
  }
}

export class QuestionAnswerEvent extends AgentRequestEvent<QuestionAnswer & InSession> {
  constructor(answer: QuestionAnswer & InSession) {
    super('agent-question-answer', answer);
  }
}

export class ToolRevealEvent extends AgentRequestEvent<{ readonly callId: string }> {
  constructor(callId: string) {
    super('agent-tool-reveal', { callId });
  }
}

declare global {
  interface HTMLElementEventMap {
    'agent-send': SendEvent;
    'agent-stop': StopEvent;
    'agent-approval-answer': ApprovalAnswerEvent;
    'agent-question-answer': QuestionAnswerEvent;
    'agent-tool-reveal': ToolRevealEvent;
  }
}
