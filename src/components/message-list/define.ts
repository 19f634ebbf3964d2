import '../message/define.js';
import '../notices/define.js';
import '../question-form/define.js';
import '../run-status/define.js';
import '../todo-card/define.js';
import { define } from '../base/define.js';
import { AgentMessageList } from './message-list.js';

define('agent-message-list', AgentMessageList);

declare global {
  interface HTMLElementTagNameMap {
    'agent-message-list': AgentMessageList;
  }
}
