import { property } from 'lit/decorators.js';
import type { QuestionPart } from '../../model/parts.js';
import { AgentElement } from '../base/agent-element.js';

/**
 * @tag agent-question-form
 */
export class AgentQuestionForm extends AgentElement {
  /** An answered question, to show read-only. */
  @property({ attribute: false }) receipt?: QuestionPart;
}
