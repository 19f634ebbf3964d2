import { define } from '../base/define.js';
import { AgentQuestionForm } from './question-form.js';

define('agent-question-form', AgentQuestionForm);

declare global {
  interface HTMLElementTagNameMap {
    'agent-question-form': AgentQuestionForm;
  }
}
