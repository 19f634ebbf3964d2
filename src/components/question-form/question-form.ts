import { property } from 'lit/decorators.js';
import type { QuestionPart } from '../../model/parts.js';
import { requestsOf } from '../../model/reducers/requests.js';
import type { Question, QuestionRequest } from '../../model/requests.js';
import type { PendingQuestion } from '../../model/state.js';
import { LazyElement } from '../base/lazy-element.js';

/**
 * The agent's questions, one to a page, and afterwards their read-only receipt. It never takes focus by itself, and
 * sends nothing until the user submits or cancels.
 * @tag agent-question-form
 * @fires {QuestionAnswerEvent} agent-question-answer - The user submitted or cancelled. `detail` has `id`, `answers` unless cancelled, and under a provider `sessionId`.
 * @csspart box - The frame.
 * @csspart header - The strip that gives the state.
 * @csspart body - The question, or the list of answers.
 * @csspart option - One choice.
 * @csspart actions - The buttons.
 * @cssstate empty - There is nothing to show, so it is hidden.
 * @cssstate receipt - It is read-only: answered, cancelled or expired.
 */
export class AgentQuestionForm extends LazyElement {
  /** The questions to ask. Defaults to the oldest open request of the session and its subagents. */
  @property({ attribute: false }) request?: QuestionRequest;
  /** Settled questions, to show read-only. Wins over `request`. */
  @property({ attribute: false }) receipt?: QuestionPart;

  /** @internal */
  get queue(): readonly (Pick<PendingQuestion, 'request'> & Partial<PendingQuestion>)[] {
    const { agent, sessionState, request } = this;
    if (request) return [{ request }];
    return agent && sessionState
      ? requestsOf(agent.state, sessionState).filter((pending) => pending.kind === 'question')
      : [];
  }

  protected override loadView() {
    return import('./question-form.view.js');
  }

  protected override content() {
    const questions = [(this.receipt ?? this.queue[0]?.request)?.questions].flat();
    return questions.map((question?: Question) => question?.text).join('\n');
  }
}
