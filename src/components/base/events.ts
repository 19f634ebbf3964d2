import type { OutgoingMessage } from '../../model/adapter.js';
import type { FileInfo } from '../../model/parts.js';
import type { Problem } from '../../model/problem.js';
import type { ApprovalAnswer, QuestionAnswer } from '../../model/requests.js';

/** Bubbles out to the host. If it is a request, the provider carries it out unless `preventDefault()` is called. */
export class BubblingEvent<Detail> extends CustomEvent<Detail> {
  constructor(type: keyof HTMLElementEventMap, detail: Detail) {
    super(type, { bubbles: true, composed: true, cancelable: true, detail });
  }
}

/** The session is named when it is not the one on show. */
interface InSession {
  readonly sessionId?: string;
}

export class SendEvent extends BubblingEvent<Omit<OutgoingMessage, 'id'>> {
  constructor(prompt: Omit<OutgoingMessage, 'id'>) {
    super('agent-send', prompt);
  }
}

export class StopEvent extends BubblingEvent<null> {
  constructor() {
    super('agent-stop', null);
  }
}

export class ApprovalAnswerEvent extends BubblingEvent<ApprovalAnswer & InSession> {
  constructor(answer: ApprovalAnswer & InSession) {
    super('agent-approval-answer', answer);
  }
}

export class QuestionAnswerEvent extends BubblingEvent<QuestionAnswer & InSession> {
  constructor(answer: QuestionAnswer & InSession) {
    super('agent-question-answer', answer);
  }
}

export class ToolRevealEvent extends BubblingEvent<{ readonly callId: string }> {
  constructor(callId: string) {
    super('agent-tool-reveal', { callId });
  }
}

export class FileOpenEvent extends BubblingEvent<FileInfo & { readonly line?: number }> {
  constructor(file: FileInfo & { readonly line?: number }) {
    super('agent-file-open', file);
  }
}

export class ErrorReportEvent extends BubblingEvent<Problem> {
  constructor(problem: Problem) {
    super('agent-error', problem);
  }
}

export class UnknownEventEvent extends BubblingEvent<unknown> {
  constructor(event: unknown) {
    super('agent-unknown-event', event);
  }
}

declare global {
  interface HTMLElementEventMap {
    'agent-send': SendEvent;
    'agent-stop': StopEvent;
    'agent-approval-answer': ApprovalAnswerEvent;
    'agent-question-answer': QuestionAnswerEvent;
    'agent-tool-reveal': ToolRevealEvent;
    'agent-file-open': FileOpenEvent;
    'agent-error': ErrorReportEvent;
    'agent-unknown-event': UnknownEventEvent;
  }
}
