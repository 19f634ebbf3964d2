import { define } from '../base/define.js';
import { AgentSessionList } from './session-list.js';

define('agent-session-list', AgentSessionList);

declare global {
  interface HTMLElementTagNameMap {
    'agent-session-list': AgentSessionList;
  }
}
