import { define } from '../base/define.js';
import { AgentTokenStats } from './token-stats.js';

define('agent-token-stats', AgentTokenStats);

declare global {
  interface HTMLElementTagNameMap {
    'agent-token-stats': AgentTokenStats;
  }
}
