import { define } from '../base/define.js';
import { AgentStatsLine } from './stats-line.js';

define('agent-stats-line', AgentStatsLine);

declare global {
  interface HTMLElementTagNameMap {
    'agent-stats-line': AgentStatsLine;
  }
}
