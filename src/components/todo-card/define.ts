import { define } from '../base/define.js';
import { AgentTodoCard } from './todo-card.js';

define('agent-todo-card', AgentTodoCard);

declare global {
  interface HTMLElementTagNameMap {
    'agent-todo-card': AgentTodoCard;
  }
}
