import '../approval-panel/define.js';
import '../composer/define.js';
import '../message-list/define.js';
import '../stats-line/define.js';
import '../token-stats/define.js';
import { define } from '../base/define.js';
import { AgentChat } from './chat.js';

define('agent-chat', AgentChat);

declare global {
  interface HTMLElementTagNameMap {
    'agent-chat': AgentChat;
  }
}
