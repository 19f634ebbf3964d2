import { define } from '../base/define.js';
import { AgentRetryRow } from './retry-row.js';

define('agent-retry-row', AgentRetryRow);

declare global {
  interface HTMLElementTagNameMap {
    'agent-retry-row': AgentRetryRow;
  }
}
