import '../subagent-card/define.js';
import { define } from '../base/define.js';
import { AgentSubagentGroup } from './subagent-group.js';

define('agent-subagent-group', AgentSubagentGroup);

declare global {
  interface HTMLElementTagNameMap {
    'agent-subagent-group': AgentSubagentGroup;
  }
}
