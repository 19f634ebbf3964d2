import '../markdown/define.js';
import { define } from '../base/define.js';
import { AgentSubagentCard } from './subagent-card.js';

define('agent-subagent-card', AgentSubagentCard);

declare global {
  interface HTMLElementTagNameMap {
    'agent-subagent-card': AgentSubagentCard;
  }
}
